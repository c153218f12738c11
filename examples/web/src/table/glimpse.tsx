import { CardRow } from "../art/card";
import { Dialog } from "../dialog";
import type { Client } from "../game/client";
import type { Glimpse } from "../game/glimpse";
import { HandRow } from "./hand-row";

export function GlimpseDialog({ client, glimpse }: { client: Client; glimpse: Glimpse }) {
  const { rules } = client.view.value;
  const { title, sentences, cards } = glimpse;
  const close = () => client.closeGlimpse();
  return (
    <Dialog
      title={title}
      onClose={close}
      footer={
        <button class="primary" autofocus onClick={close}>
          Carry on
        </button>
      }
    >
      {sentences.length > 0 && <p class="outcome">{sentences.join(" ")}</p>}
      <ul class="hands">
        {[...new Set(cards.map(({ seat }) => seat))].map((seat) => (
          <HandRow key={seat} client={client} seat={seat}>
            <CardRow
              faces={cards.filter((each) => each.seat === seat).map(({ card }) => rules.card(card))}
              rules={rules}
            />
          </HandRow>
        ))}
      </ul>
    </Dialog>
  );
}

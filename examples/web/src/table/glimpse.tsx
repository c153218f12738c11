import { CardRow } from "../art/card";
import type { Client } from "../game/client";
import { Dialog } from "./dialog";
import { HandRow } from "./hand-row";

/** Hands that were shown to the person alone. No view remembers them, so this is the one look. */
export function Glimpse({ client }: { client: Client }) {
  const shown = client.glimpses.value;
  const close = () => (client.glimpses.value = []);
  return (
    <Dialog
      title="For your eyes only"
      onClose={close}
      footer={
        <button class="primary" autofocus onClick={close}>
          Carry on
        </button>
      }
    >
      <ul class="hands">
        {[...new Set(shown.map(({ seat }) => seat))].map((seat) => (
          <HandRow key={seat} client={client} seat={seat}>
            <CardRow
              faces={shown.filter((each) => each.seat === seat).map(({ card }) => card)}
              rules={client.view.value.rules}
            />
          </HandRow>
        ))}
      </ul>
    </Dialog>
  );
}

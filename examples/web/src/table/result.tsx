// How a round, or the match, ended.

import type { UnoState } from "cardrules";

import { CardRow } from "../art/card";
import type { Client } from "../game/client";
import { cardrules } from "../library";
import { counted, joined, ordinal } from "../words";
import { Dialog } from "./dialog";
import { HandRow } from "./hand-row";
import { Reveal } from "./reveal";

export function headline(client: Client): string {
  const view = client.view.value;
  const named = (seats: number[]) => joined(seats.map((seat) => client.name(seat)));
  if (view.isOver) return `${named(view.winners)} won the match`;
  if (view.round === 0) return "Ready to deal";
  if (view.family === "liars_poker") return `${client.name(view.loser)} lost round ${view.round}`;
  return `${client.name(view.handSizes.indexOf(0))} won round ${view.round}`;
}

function UnoHands({ client, view }: { client: Client; view: UnoState }) {
  const entries = client.journal.value.rounds.at(-1)?.entries ?? [];
  return (
    <ul class="hands">
      {view.scores.map((score, seat) => {
        const hand = view.hand(seat);
        const worth = counted(cardrules.unoPoints(hand, view.game), "point");
        const change = entries.find((entry) => entry.seat === seat)?.change;
        const place = view.rules.options.places === true ? view.places?.[seat] : undefined;
        const held = hand.length ? `Held ${worth}` : "Went out";
        return (
          <HandRow
            key={seat}
            client={client}
            seat={seat}
            note={place ? `${ordinal(place)} place` : held}
          >
            <CardRow faces={hand} rules={view.rules} />
            <span class="total">
              {change ? <small>+{change}</small> : null} {score}
            </span>
          </HandRow>
        );
      })}
    </ul>
  );
}

export interface OnwardProps {
  client: Client;
  onRematch: () => void;
}

export function Onward({ client, onRematch }: OnwardProps) {
  const { isOver, round } = client.view.value;
  return (
    <button class="primary" autofocus onClick={isOver ? onRematch : () => client.deal()}>
      {isOver ? "Play again" : round === 0 ? "Deal" : "Next round"}
    </button>
  );
}

interface ResultProps extends OnwardProps {
  onClose: () => void;
  onSheet: () => void;
}

export function Result({ client, onRematch, onClose, onSheet }: ResultProps) {
  const view = client.view.value;
  return (
    <Dialog
      class={`result ${view.isOver ? "final" : ""}`}
      title={headline(client)}
      onClose={onClose}
      footer={
        <>
          <button onClick={onSheet}>Score sheet</button>
          <Onward client={client} onRematch={onRematch} />
        </>
      }
    >
      {view.family === "uno" ? (
        <UnoHands client={client} view={view} />
      ) : (
        <Reveal client={client} view={view} />
      )}
    </Dialog>
  );
}

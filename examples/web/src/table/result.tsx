// How a round, or the match, ended.

import type { UnoState } from "cardrules";

import { CardRow } from "../art/card";
import { Dialog } from "../dialog";
import type { Client } from "../game/client";
import { cardrules } from "../library";
import { counted, joined, ordinal } from "../words";
import { HandRow } from "./hand-row";
import { SkipButton } from "./prompt";
import { Reveal } from "./reveal";

/** The seat that went out, or else the only one that was not knocked out. */
function roundWinner({ handSizes, knockedOut, out }: UnoState): number | null {
  const seats = [...handSizes.keys()].filter((seat) => ![...knockedOut, ...out].includes(seat));
  return seats.find((seat) => handSizes[seat] === 0) ?? seats[0] ?? null;
}

export function headline(client: Client): string {
  const view = client.view.value;
  const named = (seats: number[]) => joined(seats.map((seat) => client.name(seat)));
  if (view.isOver) return `${named(view.winners)} won the match`;
  if (view.round === 0) return "Ready to deal";
  if (view.family === "liars_poker") return `${client.name(view.loser)} lost round ${view.round}`;
  return `${client.name(roundWinner(view))} won round ${view.round}`;
}

function Places({ client, places }: { client: Client; places: number[] }) {
  return (
    <ol class="places" aria-label="Places">
      {[...places.entries()]
        .sort(([, a], [, b]) => a - b)
        .map(([seat, place]) => (
          <li key={seat} class={place === 1 ? "first" : ""}>
            <b>{ordinal(place)}</b> <bdi>{client.name(seat)}</bdi>
          </li>
        ))}
    </ol>
  );
}

function UnoHands({ client, view }: { client: Client; view: UnoState }) {
  const entries = client.journal.value.rounds.at(-1)?.entries ?? [];
  return (
    <ul class="hands">
      {view.scores.map((score, seat) => {
        const hand = view.hand(seat);
        const worth = counted(cardrules.unoPoints(hand, view.game), "point");
        const change = entries.find((entry) => entry.seat === seat)?.change;
        const empty = view.knockedOut.includes(seat) ? "Knocked out" : "Went out";
        return (
          <HandRow key={seat} client={client} seat={seat} note={hand[0] ? `Held ${worth}` : empty}>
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
    <>
      <SkipButton client={client} />
      <button class="primary" autofocus onClick={isOver ? onRematch : () => client.deal()}>
        {isOver ? "Play again" : round === 0 ? "Deal" : "Next round"}
      </button>
    </>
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
      {view.places && <Places client={client} places={view.places} />}
      {view.family === "uno" ? (
        <UnoHands client={client} view={view} />
      ) : (
        <Reveal client={client} view={view} />
      )}
    </Dialog>
  );
}

// All hands after a challenge, with the cards that made or broke the claim.

import type { Card, LiarsPokerState, ClaimPart, Role } from "cardrules";

import { CardArt, NamedCard } from "../art/card";
import type { Client } from "../game/client";
import { cardrules } from "../library";
import { capital, counted, rankLetter } from "../words";
import { HandRow } from "./hand-row";

const MARKS: Record<Role, (part: ClaimPart) => string> = {
  natural: () => "✓",
  wild: ({ rank }) => (rank === null ? "Wild" : `as ${rankLetter(rank)}`),
  missing: () => "Missing",
  spare: () => "Extra",
};

function Marked({ part, view }: { part: ClaimPart; view: LiarsPokerState }) {
  return (
    <span class={`marked ${part.role}`}>
      {part.card ? (
        <CardArt face={part.card} rules={view.rules} />
      ) : (
        <NamedCard rank={part.rank} suit={part.suit} />
      )}
      <span class="mark">{MARKS[part.role](part)}</span>
    </span>
  );
}

function reason(parts: ClaimPart[]): string {
  const count = (role: Role) => parts.filter((part) => part.role === role).length;
  const faults = [
    count("missing") > 0 && `${counted(count("missing"), "card")} short`,
    count("spare") > 0 && `${counted(count("spare"), "card")} too many for an exact claim`,
  ].filter(Boolean);
  if (faults.length > 0) return `The cards on the table are ${faults.join(", and ")}.`;
  return `The claim is all there${count("wild") > 0 ? `, with ${counted(count("wild"), "wild")}` : ""}.`;
}

/** A card on the table, and who holds it. A common card has no seat. */
interface Laid {
  seat: number | null;
  card: Card;
}

/** Where each card of the showdown lies. Any that it leaves out are other seats' jokers. */
function placesOf(view: LiarsPokerState, table: Laid[], maker: number): Laid[] {
  if (view.showdownCards.length === table.length) return table;
  return table.filter(({ seat, card }) => card.symbol !== "joker" || (seat ?? maker) === maker);
}

export function Reveal({ client, view }: { client: Client; view: LiarsPokerState }) {
  const last = view.claims.at(-1);
  if (!last) return null;
  const table: Laid[] = [
    ...client.names.flatMap((_, seat) => view.hand(seat).map((card) => ({ seat, card }))),
    ...view.common.map((card) => ({ seat: null, card })),
  ];
  const places = placesOf(view, table, last.seat);
  const { holds, parts } = cardrules.checkClaim(last.move, view.showdownCards, view.rules);
  const cardsOf = (seat: number | null) => (
    <span class="card-row">
      {table.map((laid, index) => {
        if (laid.seat !== seat) return null;
        const part = parts.find((each) => places[each.index ?? -1] === laid);
        return part ? (
          <Marked key={index} part={part} view={view} />
        ) : (
          <CardArt key={index} face={laid.card} rules={view.rules} />
        );
      })}
    </span>
  );
  return (
    <>
      <div class={`verdict ${holds ? "true" : "false"}`}>
        <p class="eyebrow">
          Claimed by <bdi>{client.name(last.seat)}</bdi>, challenged by{" "}
          <bdi>{client.name(view.challenger)}</bdi>
        </p>
        <h3>
          {capital(last.move.english)} <span class="stamp">{holds ? "True" : "Bluff"}</span>
        </h3>
        <div class="card-row">
          {parts.map((part, index) => (
            <Marked key={index} part={part} view={view} />
          ))}
        </div>
        <p>
          <b>
            <bdi>{client.name(holds ? last.seat : view.challenger)}</bdi> won the challenge.
          </b>{" "}
          {reason(parts)}
        </p>
      </div>
      <ul class="hands revealed">
        {[...new Set(table.flatMap(({ seat }) => seat ?? []))].map((seat) => {
          const count = view.counts[seat] ?? 0;
          const fate = count === 0 ? "Lost, and is out" : `Lost: now ${counted(count, "card")}`;
          return (
            <HandRow key={seat} client={client} seat={seat} note={seat === view.loser ? fate : ""}>
              {cardsOf(seat)}
            </HandRow>
          );
        })}
        {view.common.length > 0 && (
          <li>
            <span class="who">Common cards</span>
            {cardsOf(null)}
          </li>
        )}
      </ul>
    </>
  );
}

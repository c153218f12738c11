import type { LiarsPokerState, Move, Rules } from "cardrules";

import { CardArt, CardRow, NamedCard } from "../art/card";
import type { Client } from "../game/client";
import { cardrules } from "../library";
import { capital, counted, percent } from "../words";
import { rove } from "./keyboard";

/** Against an empty table every card of a claim is missing, which lists them. */
export function ClaimCards({ claim, rules }: { claim: Move; rules: Rules }) {
  const { parts } = cardrules.checkClaim(claim, [], rules);
  return (
    <span class="claim-cards" style={`--count: ${parts.length}`} aria-hidden="true">
      {parts.map(({ rank, suit }, index) => (
        <NamedCard key={index} rank={rank} suit={suit} />
      ))}
    </span>
  );
}

export function OddsBar({ chance }: { chance: number }) {
  return (
    <span class="odds" style={`--chance: ${chance}`}>
      <span class="meter" />
      <b>{percent(chance)}</b>
    </span>
  );
}

function Fan({ client, picks }: { client: Client; picks: Move[] }) {
  return (
    <div class="fan" role="toolbar" aria-label="The fan" data-anchor="draw" onKeyDown={rove}>
      {picks.map((move, index) => (
        <button
          key={move}
          tabIndex={index === 0 ? 0 : -1}
          aria-label={`Card ${index + 1} of ${picks.length}`}
          onClick={() => client.play(move)}
        >
          <CardArt face={null} rules={client.view.value.rules} />
        </button>
      ))}
    </div>
  );
}

export function PokerCentre({ client, view }: { client: Client; view: LiarsPokerState }) {
  const { claims, common, round, seats } = client.scene.value;
  const last = claims.at(-1);
  const picks = client.movesOf("pick");
  const inPlay = seats.reduce((sum, seat) => sum + seat.hand.length, 0);
  const chance = last && view.phase === "bid" ? view.odds()[last.move.number] : undefined;
  return (
    <div class="centre">
      {picks.length > 0 ? (
        <Fan client={client} picks={picks} />
      ) : last ? (
        <div class="claim" key={last.move}>
          <p class="eyebrow">
            Claimed by <bdi>{client.name(last.seat)}</bdi>
          </p>
          <ClaimCards claim={last.move} rules={view.rules} />
          <h2>{capital(last.move.english)}</h2>
          {chance !== undefined && (
            <p class="chance">
              <OddsBar chance={chance} /> likely, by your cards
            </p>
          )}
        </div>
      ) : (
        <div class="pile draw" data-anchor="draw">
          <CardArt face={null} rules={view.rules} />
        </div>
      )}
      {common.length > 0 && (
        <div class="common" role="group" aria-label="Common cards">
          <p class="eyebrow">Common cards</p>
          <CardRow faces={common} rules={view.rules} />
        </div>
      )}
      <p class="in-play">
        {round === 0
          ? "The highest card deals"
          : `${counted(inPlay, "card")} in all hands together`}
      </p>
    </div>
  );
}

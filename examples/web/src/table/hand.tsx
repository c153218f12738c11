import type { Card } from "cardrules";

import { CardArt } from "../art/card";
import type { Client } from "../game/client";
import { customOption, ME } from "../game/setup";
import { itemWords } from "../words";
import { liftFrom } from "./flights";
import { hintClass } from "./hint";
import { rove } from "./keyboard";

/** A larger hand may take several rows, so it lies flat. */
const MAX_CURVED = 9;

/** What a custom card does, in words; "" for any other card. */
export function cardEffect(client: Client, card: Card): string {
  const steps = client.view.value.rules.options[customOption(card)];
  return typeof steps === "object" ? steps.map(itemWords).join(". ") : "";
}

export function Hand({ client }: { client: Client }) {
  const { rules } = client.view.value;
  const cards = (client.scene.value.seats[ME]?.hand ?? []).filter((face) => face !== null);
  const moves = client.movesOf("card");
  const playable = moves.map((move) => move.card);
  const stop = Math.max(
    0,
    cards.findIndex((card) => playable.includes(card)),
  );
  const choosing = playable.length > 0 || client.movesOf("draw").length > 0;
  return (
    <div
      class={`hand ${choosing ? "choosing" : ""}`}
      style={`--count: ${cards.length}`}
      data-anchor={`seat-${ME}`}
      role={rules.family === "uno" ? "toolbar" : "group"}
      aria-label="Your hand"
      tabIndex={rules.family === "uno" ? undefined : 0}
      onKeyDown={rove}
    >
      {cards.map((card, index) => {
        const key = `${card.text} ${index - cards.indexOf(card)}`;
        const style = `--place: ${cards.length > MAX_CURVED ? 0 : index - (cards.length - 1) / 2}`;
        const move = moves.find((each) => each.card === card);
        const art = <CardArt face={card} rules={rules} />;
        return rules.family === "uno" ? (
          <button
            key={key}
            class={move ? `playable ${hintClass(client, move)}` : ""}
            style={style}
            title={cardEffect(client, card) || undefined}
            tabIndex={index === stop ? 0 : -1}
            aria-disabled={!move}
            onClick={(event) => {
              if (move) liftFrom(event.currentTarget);
              client.play(card);
            }}
          >
            {art}
          </button>
        ) : (
          <span key={key} style={style}>
            {art}
          </span>
        );
      })}
    </div>
  );
}

import { CardArt } from "../art/card";
import { Emblem } from "../art/shapes";
import type { Client } from "../game/client";
import { capital } from "../words";
import { pileBack, Turned } from "./backs";
import { cardEffect } from "./hand";

const SHOWN_DISCARDS = 4;
const TILTS = [-9, 6, -4, 11, -13, 3, 8];

function Ring({ direction }: { direction: string }) {
  const arrow = "M-79 49A93 93 0 0 1-76-54M-88-51l12-4 2 13";
  return (
    <svg
      class={`ring ${direction}`}
      viewBox="-100 -60 200 120"
      role="img"
      aria-label={`Play goes ${direction}`}
    >
      <g>
        <path d={arrow} />
        <path d={arrow} transform="rotate(180)" />
      </g>
    </svg>
  );
}

export function UnoCentre({ client }: { client: Client }) {
  const { discards, drawSize, color, direction, pending } = client.scene.value;
  const { rules } = client.view.value;
  const first = Math.max(0, discards.length - SHOWN_DISCARDS);
  const top = discards.at(-1);
  const back = pileBack(client);
  return (
    <div class={`centre ${color ?? ""}`}>
      <div class="piles">
        <Ring direction={direction} />
        <button
          class={`pile draw ${drawSize === 0 ? "empty" : ""}`}
          data-anchor="draw"
          tabIndex={-1}
          onClick={() => client.play(client.movesOf("accept")[0] ?? "draw")}
        >
          <span class="unseen">Draw pile{back && ", showing"}</span>
          <Turned client={client}>
            <CardArt face={back} rules={rules} />
          </Turned>
          <span class="count">
            {drawSize}
            <span class="unseen"> cards</span>
          </span>
        </button>
        <div class="pile discard" data-anchor="discard" role="group" aria-label="Discard pile">
          {discards.slice(first).map((card, index, shown) => (
            <span
              key={first + index}
              style={`rotate: ${TILTS[(first + index) % TILTS.length] ?? 0}deg`}
              aria-hidden={index < shown.length - 1}
            >
              <CardArt face={card} rules={rules} />
            </span>
          ))}
          {pending > 0 && <span class="owed">+{pending}</span>}
        </div>
        {color && (
          <p class="in-force">
            <Emblem of={color} /> {capital(color)}
          </p>
        )}
      </div>
      {top && cardEffect(client, top) && <p class="effect">{cardEffect(client, top)}.</p>}
    </div>
  );
}

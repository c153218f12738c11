// Cards on their way from one place to another.

import type { Rules } from "cardrules";
import { useLayoutEffect, useRef } from "preact/hooks";

import { CardArt } from "../art/card";
import type { Client } from "../game/client";
import type { Anchor } from "../game/cues";
import type { Flight } from "../game/stage";

/** Where the last card was taken from the person's hand. */
let lifted: DOMRect | undefined;

export function liftFrom(card: Element): void {
  lifted = card.getBoundingClientRect();
}

function poseAt(anchor: Anchor, width: number, box?: DOMRect): string | null {
  const place = document.querySelector(`[data-anchor="${anchor}"]`);
  if (!place) return null;
  const { left, top, right, bottom } = box ?? place.getBoundingClientRect();
  const scale = parseFloat(getComputedStyle(place).getPropertyValue("--card")) / width;
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return `translate(${x}px, ${y}px) translate(-50%, -50%) scale(${scale})`;
}

function Flyer({ flight, rules }: { flight: Flight; rules: Rules }) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const width = element.current?.offsetWidth ?? 1;
    const [from, to] = [poseAt(flight.from, width, lifted), poseAt(flight.to, width)];
    lifted = undefined;
    if (!from || !to) return;
    element.current?.animate(
      { transform: [`${from} rotate(-14deg)`, `${to} rotate(0deg)`], opacity: [1, 1] },
      { duration: flight.ms, easing: "cubic-bezier(.25,.7,.3,1)", fill: "forwards" },
    );
  }, [flight]);
  return (
    <div ref={element}>
      <CardArt face={flight.face} rules={rules} />
    </div>
  );
}

export function Flights({ client }: { client: Client }) {
  return (
    <div class="flights" aria-hidden="true">
      {client.flights.value.map((flight) => (
        <Flyer key={flight.id} flight={flight} rules={client.view.value.rules} />
      ))}
    </div>
  );
}

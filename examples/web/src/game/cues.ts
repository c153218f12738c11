// How each event is staged: what flies where, what is said, and how long it takes.

import type { GameEvent } from "cardrules";

import { capital } from "../words";

/** The `data-anchor` of a place on the table. */
export type Anchor = "draw" | "discard" | `seat-${number}`;

export interface Cue {
  readonly flight?: { readonly from: Anchor; readonly to: Anchor };
  /** A speech bubble at the event's seat. */
  readonly says?: string;
  readonly loud?: boolean;
  /** Milliseconds until the next event. The next of the same kind may overlap this one's flight. */
  readonly pause: number;
}

export function cueFor(event: GameEvent): Cue {
  const seat: Anchor = `seat-${event.seat ?? 0}`;
  const other: Anchor = event.other === null ? "draw" : `seat-${event.other}`;
  const fly = (from: Anchor, to: Anchor, pause: number): Cue => ({ flight: { from, to }, pause });
  const shout = (says: string, pause: number): Cue => ({ says, loud: true, pause });
  switch (event.kind) {
    case "cut":
      return fly("draw", seat, 220);
    case "round":
      return { says: "My deal", pause: event.value === 1 ? 900 : 250 };
    case "dealt":
      return fly("draw", seat, 45);
    case "drew":
    case "picked":
      return fly("draw", seat, 150);
    case "turned":
      return fly("draw", "discard", 500);
    case "played":
      return fly(seat, "discard", 0);
    case "discarded":
      return fly(seat, "discard", 120);
    case "flipped":
      return shout("Flip!", 0);
    case "knocked_out":
      return shout("Knocked out!", 900);
    case "put_back":
    case "reshuffled":
      return fly("discard", "draw", 400);
    case "hand_moved":
    case "returned":
      return fly(seat, other, 60);
    case "received":
      return event.other === null ? fly("draw", seat, 45) : { pause: 20 };
    case "shown":
      return { pause: event.other === null ? 35 : 0 };
    case "passed":
      return { says: "Pass", pause: 150 };
    case "skipped":
      return { says: "Skipped", pause: 450 };
    case "reversed":
      return { pause: 350 };
    case "color":
      return { says: capital(event.color), pause: 350 };
    case "dared":
      return { says: "Dared!", pause: 300 };
    case "answered":
      return { says: event.value ? "Done" : "I forfeit", pause: 400 };
    case "called":
      return shout("UNO!", 350);
    case "caught":
      return shout("Caught you!", 500);
    case "challenged":
      return shout("Challenge!", 900);
    case "common":
    case "claimed":
      return { pause: 250 };
    case "verdict":
      return { says: "Lost it", pause: 800 };
    case "went_out":
      return shout("Out!", 800);
    default:
      return { pause: 0 };
  }
}

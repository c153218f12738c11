// What lies on the table. It is set from a view between moves, and events carry it from one view
// to the next, so that cards can be seen to travel.

import {
  type Card,
  CardrulesError,
  type Color,
  type Direction,
  type GameEvent,
  type SeatMove,
  type Side,
  type State,
} from "cardrules";

/** Null lies face down. */
export type Face = Card | null;

export interface SeatScene {
  readonly hand: readonly Face[];
  /** Its score, or in Liar's Poker its count. */
  readonly tally: number;
  readonly exposed: boolean;
  readonly out: boolean;
  readonly knockedOut: boolean;
}

export interface Scene {
  readonly seats: readonly SeatScene[];
  readonly round: number;
  readonly turn: number | null;
  readonly drawSize: number;
  /** Null in a game whose cards have one face. */
  readonly side: Side | null;
  /** Where the cards have two faces, only the top one can be seen. */
  readonly discards: readonly Card[];
  readonly color: Color | null;
  readonly direction: Direction;
  readonly pending: number;
  readonly claims: readonly SeatMove[];
  readonly common: readonly Card[];
}

const BARE = {
  discards: [],
  color: null,
  direction: "left",
  pending: 0,
  claims: [],
  common: [],
} as const;

export function faceOf(card: Card | null): Face {
  return card?.isHidden ? null : card;
}

function handOf(view: State, seat: number, size: number): Face[] {
  try {
    return view.hand(seat);
  } catch (error) {
    if (!(error instanceof CardrulesError && error.code === "hidden")) throw error;
    return Array<Face>(size).fill(null);
  }
}

export function sceneOf(view: State): Scene {
  const seats = view.handSizes.map((size, seat) => ({
    hand: handOf(view, seat, size),
    tally: view.score(seat),
    exposed: view.family === "uno" && view.exposed.includes(seat),
    out: view.out.includes(seat),
    knockedOut: view.family === "uno" && view.knockedOut.includes(seat),
  }));
  const shared = { ...BARE, seats, round: view.round, turn: view.turn, drawSize: view.drawSize };
  if (view.family === "liars_poker") {
    return { ...shared, side: null, claims: view.claims, common: view.common };
  }
  const { side, color, direction, pending } = view;
  return {
    ...shared,
    side,
    discards: view.discards.slice(side ? -1 : 0),
    color,
    direction,
    pending,
  };
}

function withSeat(scene: Scene, seat: number | null, change: Partial<SeatScene>): Scene {
  const seats = scene.seats.map((old, index) => (index === seat ? { ...old, ...change } : old));
  return { ...scene, seats };
}

function held(scene: Scene, seat: number | null): readonly Face[] {
  return scene.seats[seat ?? -1]?.hand ?? [];
}

function give(scene: Scene, seat: number | null, card: Card | null): Scene {
  const hand = [...held(scene, seat), faceOf(card)];
  return withSeat(scene, seat, {
    hand: hand.sort((a, b) => (a && b ? a.number - b.number : Number(!a) - Number(!b))),
  });
}

function take(scene: Scene, seat: number | null, card: Face): Scene {
  const hand = held(scene, seat);
  const index = hand.indexOf(hand.includes(card) ? card : null);
  return withSeat(scene, seat, { hand: hand.filter((_, place) => place !== index) });
}

/** Turns up one of the cards that a seat holds face down, if it has any. */
function reveal(scene: Scene, seat: number | null, card: Card | null): Scene {
  return held(scene, seat).includes(null) ? give(take(scene, seat, null), seat, card) : scene;
}

/** The scene once an event's cards have left where they lay. */
export function depart(scene: Scene, event: GameEvent): Scene {
  switch (event.kind) {
    case "dealt":
    case "drew":
    case "picked":
    case "turned":
    case "common":
      return { ...scene, drawSize: scene.drawSize - 1 };
    case "played":
    case "discarded":
      return take(scene, event.seat, event.card);
    case "hand_moved":
    case "returned":
      return withSeat(scene, event.seat, { hand: [] });
    case "put_back":
      return { ...scene, discards: [] };
    case "reshuffled":
      return { ...scene, discards: scene.discards.slice(-1) };
    default:
      return scene;
  }
}

/** The scene once they have landed, and the event is over. */
export function arrive(scene: Scene, event: GameEvent, deckSize: number): Scene {
  const { seat, card } = event;
  const cards = card ? [card] : [];
  switch (event.kind) {
    case "cut":
      return withSeat(scene, seat, { hand: [card] });
    case "round": {
      const seats = scene.seats.map((old) => ({
        ...old,
        hand: [],
        exposed: false,
        knockedOut: false,
      }));
      const side = scene.side && "light";
      return { ...BARE, seats, side, round: event.value, turn: null, drawSize: deckSize };
    }
    case "drew":
      // A card that is drawn face up is lost to sight once it joins a hidden hand.
      return give(scene, seat, held(scene, seat).includes(null) ? null : card);
    case "dealt":
    case "picked":
    case "received":
      return give(scene, seat, card);
    case "turned":
    case "played":
      return {
        ...scene,
        discards: [...(scene.side ? [] : scene.discards), ...cards],
        color: event.color,
      };
    case "discarded":
      return { ...scene, discards: scene.discards.toSpliced(-1, 0, ...cards) };
    case "flipped": {
      const seats = scene.seats.map((old) => ({ ...old, hand: old.hand.map(() => null) }));
      const side = scene.side === "light" ? "dark" : "light";
      return { ...scene, seats, side, discards: cards, color: event.color };
    }
    case "face":
      return reveal(scene, seat, card);
    case "knocked_out":
      return withSeat(scene, seat, { hand: [], knockedOut: true });
    case "put_back":
      return { ...scene, drawSize: scene.drawSize + 1 };
    case "reshuffled":
    case "returned":
      return { ...scene, drawSize: scene.drawSize + event.value };
    case "shown":
      return event.other === null ? reveal(scene, seat, card) : scene;
    case "reversed":
      return { ...scene, direction: event.direction };
    case "color":
      return { ...scene, color: event.color };
    case "exposed":
    case "safe":
      return withSeat(scene, seat, { exposed: event.kind === "exposed" });
    case "pending":
      return { ...scene, pending: event.value };
    case "claimed":
      return { ...scene, claims: [...scene.claims, { seat: seat ?? 0, move: event.claim }] };
    case "common":
      return { ...scene, common: [...scene.common, ...cards] };
    case "voided":
      return { ...scene, claims: [], common: [], drawSize: scene.drawSize + scene.common.length };
    case "scored":
      return withSeat(scene, seat, { tally: event.value });
    case "out":
      return withSeat(scene, seat, { out: true });
    case "turn":
      return { ...scene, turn: seat };
    case "won":
      return { ...scene, turn: null };
    default:
      return scene;
  }
}

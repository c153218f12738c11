// What a person chooses before a match.

import type { Card, Game, OptionValue, Rules } from "cardrules";

import { cardrules } from "../library";

/** The person's seat. */
export const ME = 0;

/** How long everything takes, as a multiple. */
export const PACES = { relaxed: 1.5, normal: 1, quick: 0.35 };
export type Pace = keyof typeof PACES;

export const MAX_NAME = 16;
export const MAX_DARE = 140;

export interface Setup {
  readonly game: Game;
  readonly options: Readonly<Record<string, OptionValue>>;
  /** By seat. A seat without a name or a bot has the usual one. */
  readonly names: Readonly<Record<number, string>>;
  readonly bots: Readonly<Record<number, string>>;
  /** The words on each custom card, by its option. The library never sees them. */
  readonly dares: Readonly<Record<string, string>>;
  readonly pace: Pace;
}

const NAMES =
  "You Otter Magpie Fox Heron Badger Lynx Wren Newt Stoat Crane Toad Vole Kite Pike Egret";

export function defaultSetup(game: Game): Setup {
  return { game, options: {}, names: {}, bots: {}, dares: {}, pace: "normal" };
}

export function rulesOf(setup: Setup): Rules {
  return cardrules.rules(setup.game, setup.options);
}

export function usualName(seat: number): string {
  return NAMES.split(" ")[seat] ?? `Seat ${seat}`;
}

export function seatNames(setup: Setup, players: number): string[] {
  return Array.from({ length: players }, (_, seat) => {
    const typed = (setup.names[seat] ?? "").replace(/\p{Cc}/gu, "").trim();
    return typed.slice(0, MAX_NAME) || usualName(seat);
  });
}

export function botAt(setup: Setup, seat: number): string {
  const chosen = setup.bots[seat] ?? "";
  if (Object.hasOwn(cardrules.bots(setup.game), chosen)) return chosen;
  return cardrules.gameInfo(setup.game).defaultBot;
}

/** The option that holds a custom card's steps; "" for any other card. */
export function customOption(card: Card | null): string {
  return card?.symbol === "custom" ? `custom${card.figure ?? ""}` : "";
}

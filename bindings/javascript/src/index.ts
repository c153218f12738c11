import { Cardrules } from "./library.js";
import { instantiate } from "./native.js";

export { CardrulesError, IllegalMove, ParseError } from "./errors.js";

export type { Card, CardLike, Cards } from "./card.js";
export type { Chance, Outcome, Settled } from "./chance.js";
export type { ClaimPart, Verdict } from "./claims.js";
export type * from "./enums.js";
export type { GameEvent, Sentence } from "./event.js";
export type { Family, GameInfo, UnoGame } from "./games.js";
export type { LiarsPokerState } from "./liars-poker.js";
export type { Cardrules, MatchOptions } from "./library.js";
export type { State } from "./matches.js";
export type { Memory } from "./memory.js";
export type { Claim, Move, MoveLike, SeatMove } from "./move.js";
export type { Option, Options, OptionValue } from "./options.js";
export type { GameRecord } from "./record.js";
export type { Showdown } from "./remembered.js";
export type { Rules, RulesLike } from "./rules.js";
export type { HandLeft, ScoreSheet } from "./scoring.js";
export type { Seed } from "./seed.js";
export type { Simulation, SimulationOptions } from "./simulation.js";
export type { Viewer } from "./state.js";
export type { UnoState } from "./uno.js";

let loading: Promise<Cardrules> | undefined;

/** Compiles the library, once. It is inside this package, so nothing is fetched. */
export function load(): Promise<Cardrules> {
  return (loading ??= instantiate().then(() => {
    const library = new Cardrules();
    Object.freeze(library);
    return library;
  }));
}

// What the library says of a game, so that a program can offer one that it has never heard of.

import { ENUMS, STRUCTS } from "./abi.js";
import type { Game } from "./enums.js";
import { Frame } from "./frame.js";
import { nameOf } from "./names.js";
import { c, readString } from "./native.js";

/** The games of one family have states with the same properties. Since 1.1. */
export type Family = "uno" | "liars_poker";

/** UNO and its editions. Since 1.1. */
export type UnoGame = Extract<Game, `uno${string}`>;

/** A game, described. Since 1.1. */
export interface GameInfo {
  readonly game: Game;
  readonly family: Family;
  /** As people write it: "Liar's Poker". */
  readonly title: string;
  /** What a state's `score` is called in it: "score" or "count". */
  readonly scoreName: string;
  /** A quick bot that plays sensibly. */
  readonly defaultBot: string;
  /** The bot to ask for a hint. */
  readonly strongestBot: string;
  /** A few moves, as they may be typed. */
  readonly moveExamples: string;
}

/** @internal */
export function describeGame(game: Game): GameInfo {
  const info = Frame.open((frame) =>
    frame.struct(STRUCTS.game_info, (out) => c.cr_game_describe(ENUMS.Game[game], out)),
  );
  return Object.freeze({
    game,
    family: nameOf<Family>(ENUMS.Game, info.family),
    title: readString(info.title),
    scoreName: readString(info.score_name),
    defaultBot: readString(info.default_bot),
    strongestBot: readString(info.strongest_bot),
    moveExamples: readString(info.move_examples),
  });
}

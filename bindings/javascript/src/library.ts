import { ENUMS } from "./abi.js";
import { properties, settings } from "./arguments.js";
import { botTable } from "./bots.js";
import type { Card, Cards } from "./card.js";
import { checkClaim, claimOdds, compareClaims, type Verdict } from "./claims.js";
import { Deck } from "./deck.js";
import { type GameEvent, narrate, type Sentence } from "./event.js";
import { describeGame, type GameInfo, type UnoGame } from "./games.js";
import type { LiarsPokerState } from "./liars-poker.js";
import { newMatch, parseState, type State } from "./matches.js";
import { type Memory, memoryFromView, newMemory, parseMemory } from "./memory.js";
import type { MoveLike } from "./move.js";
import type { Game } from "./enums.js";
import { c, readString } from "./native.js";
import { type Option, type Options, optionTable, type OptionValue } from "./options.js";
import { type GameRecord, parseRecord } from "./record.js";
import { Rules, type RulesLike } from "./rules.js";
import { type HandLeft, type ScoreSheet, unoPoints, unoScoreRound } from "./scoring.js";
import type { Seed } from "./seed.js";
import { simulate, type Simulation, type SimulationOptions } from "./simulation.js";
import type { UnoState } from "./uno.js";

/** The options of a game, and a seed. */
export interface MatchOptions {
  readonly seed?: Seed;
  readonly [option: string]: OptionValue | Seed | undefined;
}

type Starting<Word extends string> = Word | `${Word} ${string}`;

/** What `load` gives. Its methods do not use `this`, so they may be taken off it. */
export class Cardrules {
  readonly version: string = readString(c.cr_version());
  /** UNO and Liar's Poker. The list never grows, so a program may keep a table for each. */
  readonly games: readonly Game[] = Object.freeze(["uno", "liars_poker"] as const);
  /** Every game, editions included. Later releases may add to it. Since 1.1. */
  readonly allGames: readonly (keyof typeof ENUMS.Game)[] = Object.freeze(
    Object.keys(ENUMS.Game) as Game[],
  );

  /** Starts a match, in phase "deal". */
  new(rules: Starting<UnoGame>, options?: MatchOptions): UnoState;
  new(rules: Starting<"liars_poker" | "blef">, options?: MatchOptions): LiarsPokerState;
  new(rules: RulesLike, options?: MatchOptions): State;
  new(rules: RulesLike, options: MatchOptions = {}): State {
    const { seed, ...rest } = properties("options", options);
    return newMatch(Rules.read(rules, rest), seed);
  }

  /**
   * Reads rules, a position, a record, a save, a log or a view, and plays any moves in it.
   * `seed` serves when the text has none.
   */
  loads(text: string | Uint8Array, options: { seed?: Seed } = {}): State {
    return parseState(text, settings(options, ["seed"]).seed);
  }

  /** Reads a text as `loads` does, but gives the state before its moves, and lists them. */
  loadRecord(text: string | Uint8Array, options: { seed?: Seed } = {}): GameRecord {
    return parseRecord(text, settings(options, ["seed"]).seed);
  }

  /**
   * Tells events, such as those of one move, as a person would. The cards that a seat draws, gets
   * or shows make one sentence, and what goes without saying is left out. Since 1.1.
   */
  narrate(events: readonly GameEvent[], names?: readonly string[]): Sentence[] {
    return narrate(events, names);
  }

  /** Starts the memory of a seat or a spectator, for a match that is yet to be dealt. Since 1.1. */
  memory(rules: RulesLike, viewer: number | "spectator"): Memory {
    return newMemory(Rules.read(rules), viewer);
  }

  /** Starts a memory from a view, for a position or a match that is under way. Since 1.1. */
  memoryFromView(view: State): Memory {
    return memoryFromView(view);
  }

  /** Reads what a memory's `dumps` wrote. Since 1.1. */
  loadMemory(text: string | Uint8Array): Memory {
    return parseMemory(text);
  }

  /** Validates a game's options. */
  rules(rules: RulesLike, options: Options = {}): Rules {
    return Rules.read(rules, options);
  }

  /** A game's title, family and recommended bots, and what it calls a score. Since 1.1. */
  gameInfo(game: RulesLike): GameInfo {
    return describeGame(Rules.read(game).game);
  }

  /** Reads cards as `rules.cards` does, but from any one of a game's decks. Since 1.1. */
  gameCards(game: RulesLike, cards: Cards): Card[] {
    return new Deck(Rules.read(game).game).cards(cards);
  }

  /** The table of a game's options, by name. */
  options(game: RulesLike): Record<string, Option> {
    const table = optionTable(Rules.read(game).game);
    return Object.fromEntries(table.map((option) => [option.name, option]));
  }

  /** The bots that can play a game: a line about each, by name. */
  bots(game: RulesLike): Record<string, string> {
    return botTable(Rules.read(game).game);
  }

  /** Plays matches between bots, one for each seat, which rotate through the seats. Since 1.1. */
  simulate(
    rules: RulesLike,
    bots: readonly string[],
    games: number,
    options: SimulationOptions = {},
  ): Simulation {
    return simulate(Rules.read(rules), bots, games, options);
  }

  /** Settles a claim against all the cards on the table. Test its `holds`. */
  checkClaim(claim: MoveLike, cards: Cards, rules: RulesLike = "liars_poker"): Verdict {
    return checkClaim(Rules.read(rules), claim, cards);
  }

  /** The exact chance of a claim, when the table has the `known` cards and `unknown` more. */
  claimOdds(
    claim: MoveLike,
    known: Cards,
    unknown: number,
    rules: RulesLike = "liars_poker",
  ): number {
    return claimOdds(Rules.read(rules), claim, known, unknown);
  }

  /** -1, 0 or 1 as `a` is weaker than `b`, equal to it or stronger. */
  compareClaims(a: MoveLike, b: MoveLike, rules: RulesLike = "liars_poker"): number {
    return compareClaims(Rules.read(rules), a, b);
  }

  /** What a hand of UNO is worth. Its cards may be from any one of the game's decks. */
  unoPoints(cards: Cards, game: RulesLike = "uno"): number {
    return unoPoints(Rules.read(game), cards);
  }

  /**
   * Adds a round that was played with real cards to a score sheet. The rules default to those of
   * UNO for as many players as there are scores.
   */
  unoScoreRound(
    scores: readonly number[],
    hands: readonly HandLeft[],
    wentOut: number,
    rules?: RulesLike,
  ): ScoreSheet {
    return unoScoreRound(scores, hands, wentOut, rules);
  }
}

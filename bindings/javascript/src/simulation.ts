// Matches between bots, and what they came to.

import { CR, STRUCTS } from "./abi.js";
import { between, perSeat, plainText, settings, wrongType } from "./arguments.js";
import { checkBot } from "./bots.js";
import { NULL } from "./frame.js";
import { c, readTotal, TOTAL_BYTES } from "./native.js";
import type { Rules } from "./rules.js";
import { repeatable, type Seed, writeSeed } from "./seed.js";
import { check, errorOf } from "./status.js";

/** Since 1.1. */
export interface SimulationOptions {
  /** With the rules and the bots, it decides every game. */
  readonly seed?: Seed;
  /** The number of the first game, for playing a series in parts. */
  readonly first?: number;
  /** A game stops unfinished after this many moves. */
  readonly maxMoves?: number;
  /** "rotated" plays each deal once for every seat, and "independent" just once. */
  readonly deals?: "rotated" | "independent";
}

/** What `simulate` found. A list has an entry for each bot, or if so named each seat. Since 1.1. */
export interface Simulation {
  /** The seed that repeats this result, also when none was given. */
  readonly seed: Seed;
  readonly games: number;
  /** The games stopped at `maxMoves`, which nobody won. */
  readonly unfinished: number;
  /** The games with several winners, each of which counts a win. */
  readonly shared: number;
  /** The rounds of all games together. */
  readonly rounds: number;
  /** The moves of all games together. */
  readonly moves: number;
  /** The final scores of all games together; in Liar's Poker, the final counts. */
  readonly scores: number[];
  readonly wins: number[];
  readonly seatWins: number[];
  /** Wins over all games, the unfinished ones too. */
  readonly winRate: number[];
  readonly seatWinRate: number[];
  /** The average place, from 1, in the finished games; null if none was finished. */
  readonly meanPlace: number[] | null;
  readonly seatMeanPlace: number[] | null;
}

type Total = keyof typeof STRUCTS.totals.fields;

function botList(rules: Rules, bots: unknown): string {
  const names = perSeat("bots", bots, rules.players).map((bot) => plainText("a bot", bot));
  // The library reads one text, in which such a name would pass for two bots or for none.
  if (!names.every((name) => /^\s*[^\s,;#]+\s*$/.test(name))) {
    checkBot(rules.game, CR.ERR_NO_SUCH_BOT);
  }
  return names.join();
}

function choiceOfDeals(deals: unknown): number {
  if (typeof deals !== "string") throw wrongType("deals", "a string", deals);
  if (deals === "rotated") return 0;
  if (deals === "independent") return CR.EXPERIMENT_INDEPENDENT_DEALS;
  throw errorOf(CR.ERR_RANGE, 'deals must be "rotated" or "independent"');
}

function readSimulation(totals: number, players: number, seed: Seed): Simulation {
  const total = (field: Total, index = 0): number =>
    readTotal(totals + STRUCTS.totals.fields[field] + index * TOTAL_BYTES);
  const each = (field: Total, divisor = 1): number[] =>
    Array.from({ length: players }, (_, index) => total(field, index) / divisor);
  const games = total("games");
  const finished = games - total("unfinished");
  return {
    seed,
    games,
    unfinished: total("unfinished"),
    shared: total("shared"),
    rounds: total("rounds"),
    moves: total("moves"),
    scores: each("bot_scores"),
    wins: each("bot_wins"),
    seatWins: each("seat_wins"),
    winRate: each("bot_wins", games),
    seatWinRate: each("seat_wins", games),
    meanPlace: finished > 0 ? each("bot_places", finished) : null,
    seatMeanPlace: finished > 0 ? each("seat_places", finished) : null,
  };
}

/** @internal */
export function simulate(
  rules: Rules,
  bots: unknown,
  games: unknown,
  options: unknown,
): Simulation {
  const given = settings(options, ["seed", "first", "maxMoves", "deals"]);
  const { first = 0, maxMoves = CR.DEFAULT_MOVE_LIMIT, deals = "rotated" } = given;
  const names = botList(rules, bots);
  const start = BigInt(between("first", first, 0, Number.MAX_SAFE_INTEGER));
  const count = BigInt(between("games", games, 1, Number.MAX_SAFE_INTEGER));
  const limit = between("maxMoves", maxMoves, 1, CR.MAX_MOVE_LIMIT);
  const choices = choiceOfDeals(deals);
  const seed = repeatable(given.seed);

  return rules.call((frame, self) => {
    const key = writeSeed(frame, seed);
    const totals = frame.sized(STRUCTS.totals);
    const experiment = frame.int((out) =>
      checkBot(
        rules.game,
        c.cr_experiment_new_with(self, frame.string(names), key, limit, choices, out, NULL),
      ),
    );
    try {
      check(c.cr_simulate(experiment, start, count, totals, NULL));
    } finally {
      c.cr_experiment_free(experiment);
    }
    return readSimulation(totals, rules.players, seed);
  });
}

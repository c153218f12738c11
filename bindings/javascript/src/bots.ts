import { CR, ENUMS } from "./abi.js";
import { NULL } from "./frame.js";
import type { Game } from "./enums.js";
import { c, readString } from "./native.js";
import { errorOf } from "./status.js";

/** A line about each of a game's bots, by name. */
export function botTable(game: Game): Record<string, string> {
  const number = ENUMS.Game[game];
  const bots: Record<string, string> = {};
  for (let index = 0; c.cr_bot_name(number, index) !== NULL; index++) {
    bots[readString(c.cr_bot_name(number, index))] = readString(c.cr_bot_help(number, index));
  }
  return bots;
}

/** Passes a status on, unless it is for an unknown bot: that error names the known ones. */
export function checkBot(game: Game, status: number): number {
  if (status !== CR.ERR_NO_SUCH_BOT) return status;
  throw errorOf(status, `${game} has no such bot; try ${Object.keys(botTable(game)).join(", ")}`);
}

// How long the bots wait before they move.

import type { State } from "cardrules";

import { ME, PACES, type Setup } from "./setup";

const CALL_MS = 3000;
/** How long the bots leave a person to catch one of them or to jump in. */
const RACE_MS = 1500;
/** How long a dare stays up before a bot answers it. */
const READ_MS = 2500;
const THINK_MS = { uno: 650, liars_poker: 1300 };

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** How long the bots leave a person to call UNO. A quick pace does not shorten it. */
export function callTime(setup: Setup): number {
  return CALL_MS * Math.max(PACES[setup.pace], 1);
}

export function botDelay(state: State, setup: Setup): number {
  const pace = PACES[setup.pace];
  const mine = state.legalMoves(ME);
  if (mine.some((move) => move.kind === "uno")) return callTime(setup);
  if (mine.length > 0) return RACE_MS * Math.max(pace, 0.6) * (0.75 + Math.random() / 2);
  if (state.phase === "dare") return READ_MS;
  return THINK_MS[state.family] * pace;
}

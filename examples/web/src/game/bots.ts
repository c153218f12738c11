// Which bots the table offers, and asking one for its move.

import { signal } from "@preact/signals";
import type { Game, Memory, Move, State } from "cardrules";

import { cardrules } from "../library";
import type { Answer, Question } from "./bot-worker";

const LEVELS = ["easy", "normal", "hard"];

export function isBot(game: Game, name: string): boolean {
  return Object.hasOwn(cardrules.bots(game), name);
}

/** A game's levels, or all its bots if it has no levels. */
export function offeredBots(game: Game): string[] {
  const levels = LEVELS.filter((level) => isBot(game, level));
  return levels.length > 0 ? levels : Object.keys(cardrules.bots(game));
}

export function usualBot(game: Game): string {
  return isBot(game, "normal") ? "normal" : cardrules.gameInfo(game).defaultBot;
}

export function hintingBot(game: Game): string {
  return isBot(game, "hard") ? "hard" : cardrules.gameInfo(game).strongestBot;
}

const unanswered = new Map<number, (answer: Answer) => void>();
let asked = 0;
let worker: Worker | undefined;

/** The bots cannot think, as when their script could not be fetched. */
export const botsFailed = signal(false);

function startWorker(): Worker {
  const started = new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" });
  started.addEventListener("error", () => (botsFailed.value = true));
  started.addEventListener("message", ({ data }: MessageEvent<Answer>) => {
    unanswered.get(data.id)?.(data);
    unanswered.delete(data.id);
  });
  return started;
}

/** What a bot would do in a seat, from that seat's view and memory. Null if it would wait. */
export async function askBot(
  bot: string,
  state: State,
  seat: number,
  memory: Memory | undefined,
): Promise<Move | null> {
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  const view = state.view(seat).dumps();
  const question: Question = { id: asked++, bot, seat, view, memory: memory?.dumps(), seed };
  const { move } = await new Promise<Answer>((resolve) => {
    unanswered.set(question.id, resolve);
    (worker ??= startWorker()).postMessage(question);
  });
  return move === null ? null : state.rules.move(move);
}

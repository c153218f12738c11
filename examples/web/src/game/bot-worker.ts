// Where the bots think, so that a slow one never holds up the page. It sees only what a seat does.

import { load } from "cardrules";

export interface Question {
  readonly id: number;
  readonly bot: string;
  readonly seat: number;
  /** The seat's view and its memory, as saves. */
  readonly view: string;
  readonly memory: string | undefined;
  readonly seed: number;
}

export interface Answer {
  readonly id: number;
  /** Null if the bot would wait. */
  readonly move: number | null;
}

const loading = load();

async function answer({ id, bot, seat, view, memory: save, seed }: Question): Promise<void> {
  const cardrules = await loading;
  const memory = save === undefined ? undefined : cardrules.loadMemory(save);
  const move = cardrules.loads(view).botMove(bot, { seat, seed, memory });
  postMessage({ id, move: move?.number ?? null } satisfies Answer);
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  answer(data).catch(reportError);
});

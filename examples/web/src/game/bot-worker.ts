// Where the bots think, so that a slow one never holds up the page. It is given views only.

import { load } from "cardrules";

export interface Question {
  readonly id: number;
  readonly bot: string;
  readonly seat: number;
  /** The seat's view, as a save. */
  readonly view: string;
  readonly seed: number;
}

export interface Answer {
  readonly id: number;
  /** Null if the bot would wait. */
  readonly move: number | null;
}

const loading = load();

async function answer({ id, bot, seat, view, seed }: Question): Promise<void> {
  const move = (await loading).loads(view).botMove(bot, { seat, seed });
  postMessage({ id, move: move?.number ?? null } satisfies Answer);
}

addEventListener("message", ({ data }: MessageEvent<Question>) => {
  answer(data).catch(reportError);
});

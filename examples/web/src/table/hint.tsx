// What the strongest bot would do in the person's place.

import type { Move, MoveKind } from "cardrules";

import type { Client } from "../game/client";
import { ME } from "../game/setup";

const DEEDS: Partial<Record<MoveKind, (move: Move, seat: string) => string>> = {
  card: ({ english }) => `play the ${english}`,
  color: ({ english }) => `name ${english}`,
  claim: ({ english }) => `claim ${english}`,
  target: (_, seat) => `choose ${seat}`,
  catch: (_, seat) => `catch ${seat}`,
  accept: () => "take the cards",
  uno: () => "call UNO",
  pick: () => "pick any card",
  done: () => "say that you are done",
};

export function hintWords(client: Client): string {
  const move = client.hint.value;
  if (!move) return "";
  return `Hint: ${DEEDS[move.kind]?.(move, client.name(move.seat)) ?? move.english}.`;
}

export function hintClass(client: Client, move: Move | undefined): string {
  return move === client.hint.value ? "hinted" : "";
}

export function HintButton({ client }: { client: Client }) {
  const { turn, phase } = client.view.value;
  return (
    <button
      class="hint"
      aria-keyshortcuts="H"
      disabled={!client.settled.value || turn !== ME || phase === "deal"}
      onClick={() => void client.askForHint()}
    >
      Hint <kbd aria-hidden="true">H</kbd>
    </button>
  );
}

import type { Move } from "cardrules";
import type { ComponentChildren } from "preact";

import type { Client } from "../game/client";
import { ME } from "../game/setup";
import { hintClass, hintWords } from "./hint";

interface PromptProps {
  client: Client;
  text: ComponentChildren;
  children?: ComponentChildren;
}

/** What the table is waiting for, and the buttons that answer it. */
export function Prompt({ client, text, children }: PromptProps) {
  const refusal = client.refusal.value;
  const now = hintWords(client) || text;
  const meanwhile = client.scene.value.round === 0 ? "Cutting for the deal…" : "";
  return (
    <div class="prompt">
      <p role="status">
        {refusal && <span class="refusal">{refusal} </span>}
        {client.skipping.value
          ? "Playing on to the result…"
          : client.settled.value
            ? now
            : meanwhile}
      </p>
      <div class="buttons">{children}</div>
    </div>
  );
}

interface MoveButtonProps {
  client: Client;
  /** Without one there is no button. */
  move: Move | undefined;
  class?: string;
  shortcut?: string;
  children: ComponentChildren;
}

export function MoveButton({
  client,
  move,
  class: name = "",
  shortcut,
  children,
}: MoveButtonProps) {
  if (!move) return null;
  return (
    <button
      class={`${name} ${hintClass(client, move)}`}
      aria-keyshortcuts={shortcut}
      onClick={() => client.play(move)}
    >
      {children}
      {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  );
}

/** Offered while the others play on without the person. */
export function SkipButton({ client }: { client: Client }) {
  const view = client.view.value;
  const resting =
    view.family === "uno" && view.phase !== "deal" ? [...view.home, ...view.knockedOut] : [];
  const watching = view.out.includes(ME) || (resting.includes(ME) && view.turn !== ME);
  if (!watching || view.isOver || client.skipping.value) return null;
  return <button onClick={() => client.skipToResult()}>Skip to the result</button>;
}

export function Thinking({ client }: { client: Client }) {
  return (
    <>
      <bdi>{client.name(client.view.value.turn)}</bdi> is thinking…
    </>
  );
}

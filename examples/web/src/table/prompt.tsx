import type { Move } from "cardrules";
import type { ComponentChildren } from "preact";

import type { Client } from "../game/client";

interface PromptProps {
  client: Client;
  text: ComponentChildren;
  children?: ComponentChildren;
}

/** What the table is waiting for, and the buttons that answer it. */
export function Prompt({ client, text, children }: PromptProps) {
  const refusal = client.refusal.value;
  const meanwhile = client.scene.value.round === 0 ? "Cutting for the deal…" : "";
  return (
    <div class="prompt">
      <p role="status" class={refusal ? "refusal" : ""}>
        {client.busy.value ? meanwhile : refusal || text}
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

export function MoveButton({ client, move, class: name, shortcut, children }: MoveButtonProps) {
  if (!move) return null;
  return (
    <button class={name} aria-keyshortcuts={shortcut} onClick={() => client.play(move)}>
      {children}
      {shortcut && <kbd aria-hidden="true">{shortcut}</kbd>}
    </button>
  );
}

export function Thinking({ client }: { client: Client }) {
  return (
    <>
      <bdi>{client.name(client.view.value.turn)}</bdi> is thinking…
    </>
  );
}

// The focus goes to the likeliest move, but never away from where the person has put it.

import { useLayoutEffect } from "preact/hooks";

import type { Client } from "../game/client";

const LIKELIEST = [
  ".hinted",
  ".hand .playable",
  ".fan button",
  ".prompt .primary",
  ".prompt button",
];

/** The person has moved the focus since they last pressed something. */
let steered = false;

function isLost(): boolean {
  return document.activeElement?.matches("body, :disabled") ?? true;
}

function focusLikeliestMove(): void {
  if (document.querySelector("dialog[open]") || (steered && !isLost())) return;
  const moves = LIKELIEST.map((selector) => document.querySelector<HTMLElement>(selector));
  moves.find(Boolean)?.focus();
  steered = false;
}

/** `covered` tells whether a dialog is open. */
export function useFocus(client: Client, covered: boolean): void {
  useLayoutEffect(() => {
    const note = ({ type }: Event) => (steered = type === "focusin");
    for (const type of ["focusin", "click"]) addEventListener(type, note, true);
    return () => {
      for (const type of ["focusin", "click"]) removeEventListener(type, note, true);
    };
  }, []);

  useLayoutEffect(() => {
    // A dialog that has closed first hands the focus back to the button that opened it.
    queueMicrotask(() => {
      steered = false;
      focusLikeliestMove();
    });
  }, [covered]);

  const hint = client.hint.value;
  useLayoutEffect(() => {
    if (hint) focusLikeliestMove();
  }, [hint]);
  useLayoutEffect(focusLikeliestMove, [client.question.value]);
  useLayoutEffect(() => {
    if (isLost()) focusLikeliestMove();
  }, [client.legal.value]);
}

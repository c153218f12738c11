// The screens, as entries in the browser's history. The lobby is always the one to go back to.

import { signal } from "@preact/signals";
import type { Game } from "cardrules";

export type Screen = { name: "home" | "table" } | { name: "settings"; game: Game };

const HOME: Screen = { name: "home" };
const current = () => history.state as Screen | null;

export const screen = signal(current() ?? HOME);

/** The page was opened afresh, and not reloaded or come back to. */
export const isNewVisit = current() === null;

if (isNewVisit) history.replaceState(HOME, "");
addEventListener("popstate", () => (screen.value = current() ?? HOME));

export function goTo(next: Screen): void {
  if (current()?.name === "home") history.pushState(next, "");
  else history.replaceState(next, "");
  screen.value = next;
}

/** The screen changes at once, so that a second call cannot go back further and leave the page. */
export function goHome(): void {
  if (screen.value.name === "home") return;
  screen.value = HOME;
  history.back();
}

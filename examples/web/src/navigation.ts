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

/** The history is on its way back to the lobby, which takes the browser a moment. */
let returning = false;

addEventListener("popstate", () => {
  if (!returning) screen.value = current() ?? HOME;
  else if (screen.value.name !== "home") history.pushState(screen.value, "");
  returning = false;
});

export function goTo(next: Screen): void {
  screen.value = next;
  if (returning) return;
  if (current()?.name === "home") history.pushState(next, "");
  else history.replaceState(next, "");
}

export function goHome(): void {
  screen.value = HOME;
  if (returning || current()?.name === "home") return;
  returning = true;
  history.back();
}

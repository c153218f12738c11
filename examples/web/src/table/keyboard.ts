import { useLayoutEffect } from "preact/hooks";

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Arrow keys, Home and End move among the buttons of a group that is one stop for Tab. */
export function rove(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const here = buttons.findIndex((button) => button === document.activeElement);
  const step = STEPS[event.key];
  const there = step ? (here + step) % buttons.length : { Home: 0, End: -1 }[event.key];
  if (there === undefined) return;
  event.preventDefault();
  buttons.at(there)?.focus();
}

/** A letter presses the button that names it in `aria-keyshortcuts`. */
export function useShortcuts(): void {
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const plain = !(event.ctrlKey || event.metaKey || event.altKey || event.repeat);
      if (!plain || !/^[a-z]$/i.test(event.key) || document.querySelector("dialog[open]")) return;
      const button = `button[aria-keyshortcuts="${event.key.toUpperCase()}"]`;
      document.querySelector<HTMLElement>(button)?.click();
      if (document.querySelector(button)) event.preventDefault();
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

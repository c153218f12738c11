// The second half of a double press, or a key that is held down, lands on whatever the first press
// brought up. The person has not seen that yet, so such a press counts for nothing.

const ECHO_MS = 500;
const ECHO_PIXELS = 16;

let key = "";
let held = false;
let last: { time: number; click: MouseEvent } | null = null;

const byKey = (click: MouseEvent) => click.detail === 0;

function isEcho(click: MouseEvent): boolean {
  if (byKey(click) && held) return true;
  if (!last || performance.now() - last.time > ECHO_MS) return false;
  if (byKey(click) || byKey(last.click)) return byKey(click) && byKey(last.click);
  const distance = Math.hypot(click.x - last.click.x, click.y - last.click.y);
  return distance < ECHO_PIXELS;
}

function onKeyDown(event: KeyboardEvent): void {
  if (event.key !== key) last = null;
  key = event.key;
  held = event.repeat && (key === "Enter" || key === " ");
}

function onClick(click: MouseEvent): void {
  const button = click.target instanceof Element && click.target.closest("button, label");
  if (!click.isTrusted || !button || button.closest("[data-repeatable]")) return;
  if (isEcho(click)) {
    click.preventDefault();
    click.stopPropagation();
  } else if (button.matches("button")) {
    last = { time: performance.now(), click };
  }
}

/** Buttons inside `data-repeatable` are meant to be pressed again and again. */
export function ignoreEchoes(): void {
  addEventListener("keydown", onKeyDown, true);
  addEventListener("keyup", () => (held = false), true);
  addEventListener("click", onClick, true);
}

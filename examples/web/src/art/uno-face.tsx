import type { Card } from "cardrules";

import { Shape } from "./shapes";

/** Strokes in a box of 100 by 100, by the card's text after its colour. */
const ICONS: Record<string, string> = {
  S: "M50 14a36 36 0 1 1 0 72 36 36 0 0 1 0-72zM25 75l50-50",
  R: "M16 32h66M64 13l19 19-19 19M84 70H18M36 51 17 70l19 19",
  WS: "M30 84V18M12 35l18-18 18 18M70 16v66M52 65l18 18 18-18",
  WH:
    "M8 28h14c26 0 26 44 52 44h16M8 72h14c26 0 26-44 52-44h16" +
    "M78 14l14 14-14 14M78 58l14 14-14 14",
};
const LETTERS: Record<string, string> = { D: "+2", W4: "+4" };

function Mark({ name, x, y, size }: { name: string; x: number; y: number; size: number }) {
  const icon = ICONS[name];
  const text = LETTERS[name] ?? name;
  return (
    <g transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`}>
      {icon ? (
        <path class="icon" d={icon} />
      ) : (
        <text x="50" y={text.length > 1 ? 82 : 93} font-size={text.length > 1 ? 92 : 124}>
          {text}
        </text>
      )}
    </g>
  );
}

function Colors({ y, gap, size }: { y: number; gap: number; size: number }) {
  return (
    <>
      <Shape class="red" of="red" x={50 - gap} y={y - gap} size={size} />
      <Shape class="blue" of="blue" x={50 + gap} y={y - gap} size={size} />
      <Shape class="green" of="green" x={50 - gap} y={y + gap} size={size} />
      <Shape class="yellow" of="yellow" x={50 + gap} y={y + gap} size={size} />
    </>
  );
}

export function UnoFace({ card: { color, text } }: { card: Card }) {
  const name = color ? text.slice(1) : text;
  const corner = (
    <>
      <Mark name={name} x={name.length > 1 || name === "D" ? 21 : 19} y={20} size={19} />
      {color && <Shape of={color} x={19} y={39} size={12} />}
    </>
  );
  return (
    <svg class={`uno-face ${color ?? "wild"}`} viewBox="0 0 100 144" aria-hidden="true">
      <rect class="field" x="4.5" y="4.5" width="91" height="135" rx="6.5" />
      {color ? (
        <>
          <Shape class="watermark" of={color} x={50} y={color === "red" ? 67 : 72} size={76} />
          <Mark name={name} x={50} y={74} size={44} />
          <g transform="rotate(180 50 72)">
            <Shape of={color} x={19} y={19} size={13} />
          </g>
        </>
      ) : name === "W" ? (
        <Colors y={74} gap={17} size={29} />
      ) : (
        <>
          <Mark name={name} x={50} y={60} size={44} />
          <Colors y={108} gap={10} size={16} />
        </>
      )}
      {corner}
    </svg>
  );
}

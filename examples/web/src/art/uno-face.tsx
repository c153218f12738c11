import type { Card, CardSymbol } from "cardrules";

import { Shape } from "./shapes";

/** Strokes in a box of 100 by 100. */
const ICONS: Partial<Record<CardSymbol, string>> = {
  skip: "M50 14a36 36 0 1 1 0 72 36 36 0 0 1 0-72zM25 75l50-50",
  reverse: "M16 32h66M64 13l19 19-19 19M84 70H18M36 51 17 70l19 19",
  swap: "M30 84V18M12 35l18-18 18 18M70 16v66M52 65l18 18 18-18",
  shuffle:
    "M8 28h14c26 0 26 44 52 44h16M8 72h14c26 0 26-44 52-44h16" +
    "M78 14l14 14-14 14M78 58l14 14-14 14",
};

/** What stands on a card that has no icon. */
function lettering({ symbol, figure, text }: Card): string {
  if (figure === null || symbol === "custom") return text;
  return symbol === "draw" ? `+${figure}` : String(figure);
}

function Mark({ card, x, y, size }: { card: Card; x: number; y: number; size: number }) {
  const icon = card.symbol && ICONS[card.symbol];
  const text = lettering(card);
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

export function UnoFace({ card }: { card: Card }) {
  const { color, symbol } = card;
  const wide = color ? symbol === "draw" : symbol !== "wild";
  const corner = (
    <>
      <Mark card={card} x={wide ? 21 : 19} y={20} size={19} />
      {color && <Shape of={color} x={19} y={39} size={12} />}
    </>
  );
  return (
    <svg class={`uno-face ${color ?? "wild"}`} viewBox="0 0 100 144" aria-hidden="true">
      <rect class="field" x="4.5" y="4.5" width="91" height="135" rx="6.5" />
      {color ? (
        <>
          <Shape class="watermark" of={color} x={50} y={color === "red" ? 67 : 72} size={76} />
          <Mark card={card} x={50} y={74} size={44} />
          <g transform="rotate(180 50 72)">
            <Shape of={color} x={19} y={19} size={13} />
          </g>
        </>
      ) : symbol === "wild" ? (
        <Colors y={74} gap={17} size={29} />
      ) : (
        <>
          <Mark card={card} x={50} y={60} size={44} />
          <Colors y={108} gap={10} size={16} />
        </>
      )}
      {corner}
    </svg>
  );
}

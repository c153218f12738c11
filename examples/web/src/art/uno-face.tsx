import type { Card, CardSymbol, Color } from "cardrules";

import { Shape } from "./shapes";

/** Strokes in a box of 100 by 100. */
const REVERSE = "M16 32h66M64 13l19 19-19 19M84 70H18M36 51 17 70l19 19";
const ICONS: Partial<Record<CardSymbol, string>> = {
  skip: "M50 14a36 36 0 1 1 0 72 36 36 0 0 1 0-72zM25 75l50-50",
  reverse: REVERSE,
  reverse_draw: REVERSE,
  swap: "M30 84V18M12 35l18-18 18 18M70 16v66M52 65l18 18 18-18",
  shuffle:
    "M8 28h14c26 0 26 44 52 44h16M8 72h14c26 0 26-44 52-44h16" +
    "M78 14l14 14-14 14M78 58l14 14-14 14",
  skip_everyone: "M80 28A37 37 0 1 0 87 54M86 6v26H60M50 51h.1",
  flip: "M50 8v84M30 26 6 50l24 24zM70 26l24 24-24 24",
  discard_all: "M26 10v42M50 10v50M74 10v42M10 62l40 30 40-30",
  draw_color: "M8 50h32M24 34v32M58 32c2-24 36-22 34 2-1 14-17 14-17 30M75 86h.1",
  roulette: "M50 8a42 42 0 1 1 0 84 42 42 0 0 1 0-84zM50 8v84M14 29l72 42M14 71l72-42",
};

/** What stands on a card that has no icon. */
function lettering({ symbol, figure, text }: Card): string {
  if (figure === null || symbol === "custom") return text;
  return symbol === "number" ? String(figure) : `+${figure}`;
}

interface MarkProps {
  card: Card;
  x: number;
  y: number;
  size: number;
  /** Its lettering, even if it has an icon. */
  spelled?: boolean;
}

function Mark({ card, x, y, size, spelled = false }: MarkProps) {
  const icon = !spelled && card.symbol && ICONS[card.symbol];
  const text = lettering(card);
  const height = [124, 92][text.length - 1] ?? 78;
  return (
    <g transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`}>
      {icon ? (
        <path class="icon" d={icon} />
      ) : (
        <text x="50" y={50 + height * 0.35} font-size={height}>
          {text}
        </text>
      )}
    </g>
  );
}

function Colors({ colors, y, gap }: { colors: Color[]; y: number; gap: number }) {
  return colors.map((color, index) => (
    <Shape
      key={color}
      class={color}
      of={color}
      x={index % 2 ? 50 + gap : 50 - gap}
      y={index < 2 ? y - gap : y + gap}
      size={gap * 1.7}
    />
  ));
}

/** `colors` are those of the card's side, which a wild shows. */
export function UnoFace({ card, colors }: { card: Card; colors: Color[] }) {
  const { color, symbol } = card;
  const both = symbol === "reverse_draw";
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
          <Shape of={color} x={19} y={40} size={14} />
        </>
      ) : symbol === "wild" ? (
        <Colors colors={colors} y={74} gap={17} />
      ) : (
        <>
          <Mark card={card} x={both ? 58 : 50} y={60} size={44} />
          <Colors colors={colors} y={108} gap={10} />
        </>
      )}
      <Mark card={card} x={symbol === "number" ? 19 : 22} y={20} size={19} spelled={both} />
      {both && <Mark card={card} x={21} y={40} size={15} />}
    </svg>
  );
}

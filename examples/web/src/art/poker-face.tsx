import type { Suit } from "cardrules";

import { rankLetter } from "../words";
import { Shape } from "./shapes";

const CROWNS: Record<string, string> = {
  J: "M47 62h26v-7q-13-10-26 0z",
  Q: "M45 62h30l3-14-11 6-7-11-7 11-11-6z",
  K: "M44 62h32l3-18-10 8-3-6-6-8-6 8-3 6-10-8z",
};

export interface PokerFaceProps {
  /** Null where a claim takes any. */
  rank: number | null;
  suit: Suit | null;
  joker?: boolean;
  wild?: boolean;
}

export function PokerFace({ rank, suit, joker = false, wild = false }: PokerFaceProps) {
  const letter = joker ? "★" : rank === null ? "" : rankLetter(rank);
  const crown = CROWNS[letter];
  return (
    <svg class={`poker-face ${suit ?? ""}`} viewBox="0 0 100 144" aria-hidden="true">
      <text x="20" y="33" font-size="31" letter-spacing={letter === "10" ? -3 : 0}>
        {letter}
      </text>
      {suit && <Shape of={suit} x={20} y={letter ? 50 : 22} size={20} />}
      {crown && <path class="crown" d={crown} transform="translate(0 4)" />}
      {suit ? (
        <Shape of={suit} x={60} y={wild ? 84 : 98} size={wild ? 46 : 52} />
      ) : (
        <text x="60" y={wild ? 100 : 120} font-size="62" letter-spacing={letter === "10" ? -5 : 0}>
          {letter}
        </text>
      )}
      {wild && (
        <g class="ribbon">
          <rect y="114" width="100" height="20" />
          <text x="50" y="129.5" font-size="15">
            WILD
          </text>
        </g>
      )}
    </svg>
  );
}

import type { Card, Color, Rules, Side } from "cardrules";
import { createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";

import type { Face } from "../game/scene";
import { PokerFace, type PokerFaceProps } from "./poker-face";
import { UnoFace } from "./uno-face";

/** The side to draw a face on if both sides have it, as they have the plain wild. */
export const SideInSight = createContext<Side>("light");

const colorsOf = (cards: Card[]): Color[] => [
  ...new Set(cards.flatMap(({ color }) => color ?? [])),
];

function useSide(face: Face, rules: Rules): { side: Side; colors: Color[] } {
  const inSight = useContext(SideInSight);
  return useMemo(() => {
    const faces =
      face && rules.family === "uno" ? { light: rules.deck, dark: rules.deckBacks } : null;
    if (!face || !faces) return { side: "light", colors: [] };
    const other = inSight === "light" ? "dark" : "light";
    const side = faces[inSight].includes(face) ? inSight : other;
    return { side, colors: colorsOf(faces[side]) };
  }, [face, rules, inSight]);
}

/** Its size comes from `--card`, the width that it inherits. */
export function CardArt({ face, rules }: { face: Face; rules: Rules }) {
  const { side, colors } = useSide(face, rules);
  if (face === null) return <span class={`card back ${rules.game}`} />;
  return (
    <span class={`card ${rules.game} ${side}`} role="img" aria-label={face.english}>
      {rules.family === "uno" ? (
        <UnoFace card={face} colors={colors} />
      ) : (
        <PokerFace
          rank={face.rank}
          suit={face.suit}
          joker={face.symbol === "joker"}
          wild={rules.isWild(face)}
        />
      )}
    </span>
  );
}

/** A card that a claim names, which need not be on the table. */
export function NamedCard({ rank, suit }: PokerFaceProps) {
  return (
    <span class="card named">
      <PokerFace rank={rank} suit={suit} />
    </span>
  );
}

export function CardRow({ faces, rules }: { faces: readonly Face[]; rules: Rules }) {
  return (
    <span class="card-row">
      {faces.map((face, index) => (
        <CardArt key={index} face={face} rules={rules} />
      ))}
    </span>
  );
}

import type { Rules } from "cardrules";

import type { Face } from "../game/scene";
import { PokerFace, type PokerFaceProps } from "./poker-face";
import { UnoFace } from "./uno-face";

/** Its size comes from `--card`, the width that it inherits. */
export function CardArt({ face, rules }: { face: Face; rules: Rules }) {
  if (face === null) return <span class={`card back ${rules.family}`} />;
  return (
    <span class="card" role="img" aria-label={face.english}>
      {rules.family === "uno" ? (
        <UnoFace card={face} />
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

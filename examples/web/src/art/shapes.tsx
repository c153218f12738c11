// The emblems of the colours and the suits, each in a box of 100 by 100. Every colour has a shape
// of its own, so that no card needs colour vision.

import type { Color, Suit } from "cardrules";

const PATHS: Record<Color | Suit, string> = {
  red: "M44 10q6-10 12 0l41 71q5 10-6 10H9q-11 0-6-10z",
  green: "M20 9h60q11 0 11 11v60q0 11-11 11H20Q9 91 9 80V20Q9 9 20 9z",
  blue: "M50 4a46 46 0 1 1 0 92 46 46 0 0 1 0-92z",
  yellow: "m50 1 15 31 34 5-25 24 6 35-30-17-30 17 6-35L1 37l34-5z",
  pink: "M36 4h28v32h32v28H64v32H36V64H4V36h32z",
  teal: "M50 0c14 24 36 42 36 64a36 35 0 0 1-72 0C14 42 36 24 50 0z",
  orange: "M50 0l50 50-50 50L0 50z",
  purple: "M66 5a47 47 0 1 0 30 64A38 38 0 0 1 66 5z",
  clubs:
    "M50 3a21 21 0 0 1 17 34 22 22 0 1 1-13 35" +
    "q1 16 11 25H35q10-9 11-25a22 22 0 1 1-13-35A21 21 0 0 1 50 3z",
  diamonds: "M50 1q17 27 39 49Q67 72 50 99 33 72 11 50 33 28 50 1z",
  hearts: "M50 95C36 73 4 56 4 31 4 4 42-1 50 27 58-1 96 4 96 31c0 25-32 42-46 64z",
  spades:
    "M50 2c13 21 44 36 44 58 0 22-30 27-40 10q1 18 11 27H35" +
    "q10-9 11-27C36 87 6 82 6 60 6 38 37 23 50 2z",
};

interface ShapeProps {
  of: Color | Suit;
  x: number;
  y: number;
  size: number;
  class?: string;
}

/** An emblem inside a drawing, centred on `x` and `y`. */
export function Shape({ of, x, y, size, class: name }: ShapeProps) {
  const place = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 100})`;
  return <path class={name} d={PATHS[of]} transform={place} />;
}

/** An emblem among words. */
export function Emblem({ of }: { of: Color | Suit }) {
  return (
    <svg class="emblem" viewBox="0 0 100 100" aria-hidden="true">
      <path d={PATHS[of]} />
    </svg>
  );
}

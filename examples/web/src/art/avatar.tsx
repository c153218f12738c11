/** The golden angle keeps the hues of any number of seats apart. */
export function seatHue(seat: number): string {
  return `--hue: ${(42 + seat * 137.5) % 360}`;
}

export function Avatar({ seat, name }: { seat: number; name: string }) {
  const [initial = ""] = name.replace(/\p{Cf}/gu, "");
  return (
    <span class="avatar" style={seatHue(seat)} aria-hidden="true">
      {initial.toUpperCase()}
    </span>
  );
}

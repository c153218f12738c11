// Sets of options to start from. The tests check that the manual's recipes are all among them.

import type { Game, OptionValue } from "cardrules";

import { cardrules } from "../library";

const PRESETS: Record<string, string>[] = [
  {
    "The printed game": "uno players=4",
    "The older box": "uno players=4 deck=classic",
    "One round": "uno players=4 target=0",
    "A party game":
      "uno players=6 target=0 places=on stacking=same seven_zero=on jump_in=on multi_play=on " +
      "draw_four=free last_card=colored",
    "Two against two": "uno players=4 teams=on open_partners=on target=0",
  },
  {
    Standard: "liars_poker",
    Short: "liars_poker cards=3",
    Blef: "blef",
    "Blef with 32 cards": "blef low_rank=7 long_runs=off",
  },
  { "The printed game": "uno_flip", "One round": "uno_flip target=0" },
  { "The printed game": "uno_no_mercy", "To 1,000 points": "uno_no_mercy target=1000" },
];

/** A preset leaves the person's custom cards, and their way of calling UNO, as they are. */
const PERSONAL = /^(custom\d|uno_call)$/;

export interface Preset {
  readonly name: string;
  readonly options: Readonly<Record<string, OptionValue>>;
}

export function presetsOf(game: Game): Preset[] {
  return PRESETS.flatMap((group) => Object.entries(group)).flatMap(([name, text]) => {
    const rules = cardrules.rules(text);
    const options = Object.entries(rules.options).filter(([option]) => !PERSONAL.test(option));
    return rules.game === game ? [{ name, options: Object.fromEntries(options) }] : [];
  });
}

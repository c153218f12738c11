// How to play, in a few sentences that follow the options of the match.

import type { Rules } from "cardrules";

import { counted } from "../words";

type Step = string | false;

/** What ends the match. */
export function goal({ family, options }: Rules): string {
  if (family === "liars_poker") return "The last player left in wins.";
  if (options.places === true) {
    return "There is one round. The first out wins, and the rest play for places.";
  }
  if (options.target === 0) return "There is one round, and whoever goes out wins.";
  const target = String(options.target);
  return options.scoring === "lowest"
    ? `Cards left in your hand count against you. The lowest total wins, once one reaches ${target}.`
    : `Whoever goes out scores the cards left in the other hands. The first to ${target} wins.`;
}

function unoSteps({ game, options }: Rules): Step[] {
  const penalty = counted(Number(options.uno_penalty), "card");
  const early = options.uno_call === "early" ? "just before or after" : "right after";
  return [
    "Be the first to play all your cards. On your turn, play one that matches the top card in " +
      "colour, number or symbol, or play a wild. If you do not, draw.",
    options.uno_call !== "auto" &&
      `Press UNO! ${early} you play your last card but one. If you forget and are caught, you ` +
        `draw ${penalty}. Press Catch when someone else forgets.`,
    (game === "uno_flip" || options.draw_four === "challenge") &&
      "A wild that makes someone draw is a bluff if its player held the colour in force. Its " +
        "victim may challenge. A bluffer draws instead, but a wrong challenge costs extra cards.",
    game === "uno_flip" &&
      "Every card has a light side and a harsher dark one. You see the backs of the other " +
        "hands, which are what they will hold after a flip. Press a player to look closer.",
    game === "uno_no_mercy" &&
      "You draw until you can play, and then you must. Pass a penalty on by adding a draw card " +
        "that is worth at least as much. A 7 swaps your hand with another, and a 0 passes all hands on.",
    Boolean(options.mercy) &&
      `Hold ${String(options.mercy)} cards and you are knocked out of the round.`,
  ];
}

function pokerSteps({ options }: Rules): Step[] {
  return [
    "You see only your own cards. In turn, each player claims a poker hand that they say can be " +
      "made from everybody’s cards together.",
    "On your turn, raise to a stronger claim, or challenge the last one. A challenge turns all " +
      "the cards up, and whoever was wrong loses the round.",
    options.wild === "deuces" &&
      options.low_rank === 2 &&
      "Deuces are wild: each 2 stands for any card that the claim needs.",
    options.exact === true &&
      "Claims are exact: “pair of kings” is false if there are three real kings. Spare wilds do " +
        "no harm, and straights and flushes need not be exact.",
    options.loser === "more"
      ? "The loser holds one card more from then on, and is out with too many."
      : "The loser holds one card fewer from then on, and is out with none.",
  ];
}

export function stepsOf(rules: Rules): string[] {
  const steps = rules.family === "uno" ? unoSteps(rules) : pokerSteps(rules);
  return [...steps.filter((step) => step !== false), goal(rules)];
}

// What a typed text finds among the claims. Only the library's reading of it is ever chosen.

import { CardrulesError, type LiarsPokerState, type Move, type Rules } from "cardrules";

import { capital, kindWords, reasonOf } from "../words";

export interface Found {
  readonly claims: Move[];
  /** The claim that the text names, if it can be made. */
  readonly named?: Move;
  /** Why no claim is chosen. */
  readonly note: string;
}

const MAX_FOUND = 40;

const kindOf = ({ claim }: Move) => (claim ? kindWords(claim.kind) : "");

/** The claims of the kind that the text names, if any, with a word for each other word typed. */
function alike(text: string, rules: Rules): Move[] {
  const typed = text.toLowerCase().replace(/[\s,]+/g, " ");
  const kinds = [...new Set(rules.claims.map(kindOf))].sort((a, b) => b.length - a.length);
  const kind = kinds.find((words) => typed.includes(words));
  const starts = typed.replace(kind ? new RegExp(`${kind}s?`) : "", "").split(" ");
  return rules.claims.filter((move) => {
    if (kind && kindOf(move) !== kind) return false;
    const words = `a ${move.english} ${move.text} ${kindOf(move)}`.toLowerCase().split(" ");
    return starts.every((start) => words.some((word) => word.startsWith(start)));
  });
}

function read(text: string, rules: Rules): Move | CardrulesError {
  try {
    return rules.move(text);
  } catch (error) {
    if (error instanceof CardrulesError) return error;
    throw error;
  }
}

export function search(text: string, view: LiarsPokerState, legal: Move[]): Found {
  const reading = read(text, view.rules);
  const similar = alike(text, view.rules);
  const claims = similar.filter((move) => legal.includes(move)).slice(0, MAX_FOUND);
  const tooWeak = `too weak: you must beat ${view.claims.at(-1)?.move.english ?? ""}.`;
  if (reading instanceof CardrulesError) {
    if (similar.length > 0 && claims.length === 0) return { claims, note: `That is ${tooWeak}` };
    const reason = reasonOf(reading);
    // The library's words for a text that is no move at all list moves that are not claims.
    if (!reason.includes("is not a move")) return { claims, note: `${reason}.` };
    return { claims, note: claims.length > 0 ? "Choose a claim." : "No claim is like that." };
  }
  if (reading.kind !== "claim") return { claims, note: `“${text}” is not a claim.` };
  if (!legal.includes(reading)) {
    return { claims: [], note: `${capital(reading.english)} is ${tooWeak}` };
  }
  return { claims: [...new Set([reading, ...claims])], named: reading, note: "" };
}

// What each seat remembers, for the bots and the hints. A memory is fed only its seat's events.

import { CardrulesError, type Memory, type SeatMove, type State } from "cardrules";

import { cardrules } from "../library";

/** A stored memory that does not suit the match starts afresh, since the match can do without. */
function memoryOf(view: State, save: unknown): Memory {
  if (typeof save !== "string") return cardrules.memoryFromView(view);
  try {
    const memory = cardrules.loadMemory(save);
    memory.recall(view);
    return memory;
  } catch (error) {
    if (error instanceof CardrulesError) return cardrules.memoryFromView(view);
    throw error;
  }
}

export function memoriesOf(state: State, saves: readonly string[] | undefined): Memory[] {
  return state.handSizes.map((_, seat) => memoryOf(state.view(seat), saves?.[seat]));
}

/** The memories once a move has been made in `state`. */
export function memoriesAfter(
  memories: Memory[],
  state: State,
  { seat, move }: SeatMove,
): Memory[] {
  return memories.map((memory, viewer) => memory.after(state.events(move, { seat, viewer })));
}

// The part that would be a server. It alone holds the full state, and it hands out nothing but
// the person's view and events.

import type { GameEvent, Move, SeatMove, State } from "cardrules";

import { cardrules } from "../library";
import { EMPTY_JOURNAL, type Journal, record, sentencesOf } from "./journal";
import { botAt, ME, PACES, rulesOf, seatNames, type Setup } from "./setup";
import { storedMatch, storeMatch } from "./storage";

export interface Update {
  readonly events: readonly GameEvent[];
  readonly view: State;
  /** Whether the match would now survive a reload. */
  readonly stored: boolean;
}

const CALL_MS = 3000;
/** How long the bots leave a person to catch one of them or to jump in. */
const RACE_MS = 1500;
/** How long a dare stays up before a bot answers it. */
const READ_MS = 2500;
const THINK_MS = { uno: 650, liars_poker: 1300 };

/** How long the bots leave a person to call UNO. A quick pace does not shorten it. */
export function callTime(setup: Setup): number {
  return CALL_MS * Math.max(PACES[setup.pace], 1);
}

export class Host {
  readonly setup: Setup;
  readonly names: readonly string[];
  journal: Journal;
  onUpdate: ((update: Update) => void) | undefined;
  #state: State;
  #timer: number | undefined;

  private constructor(state: State, setup: Setup, journal: Journal) {
    this.#state = state;
    this.setup = setup;
    this.journal = journal;
    this.names = seatNames(setup, state.players);
  }

  static start(setup: Setup): Host {
    return new Host(cardrules.new(rulesOf(setup)), setup, EMPTY_JOURNAL);
  }

  static restore(): Host | null {
    const match = storedMatch();
    if (match === null) return null;
    const state = cardrules.loads(match.save);
    if (state.game !== match.setup.game || state.viewer !== "all_seeing") {
      throw new Error("it does not suit its settings");
    }
    return new Host(state, match.setup, match.journal);
  }

  get view(): State {
    return this.#state.view(ME);
  }

  /** Makes the person's move, or throws `IllegalMove`. */
  play(move: Move): void {
    this.#apply({ seat: ME, move });
  }

  /** No round starts until the person is ready, whoever deals it. */
  deal(): void {
    const { phase, turn, rules } = this.#state;
    if (phase === "deal" && turn !== null) this.#apply({ seat: turn, move: rules.move("deal") });
  }

  /** Lets the first bot that wants to move do so, after a pause in which the person may act. */
  resume(): void {
    this.pause();
    if (this.#state.phase === "deal") return;
    for (const [index, seat] of this.#state.seatsToAsk().entries()) {
      const move = seat === ME ? null : this.#state.botMove(botAt(this.setup, seat), { seat });
      if (move === null || !this.#state.askedMoves(index).includes(move)) continue;
      this.#timer = setTimeout(() => this.#apply({ seat, move }), this.#delay());
      return;
    }
  }

  pause(): void {
    clearTimeout(this.#timer);
  }

  #delay(): number {
    const state = this.#state;
    const pace = PACES[this.setup.pace];
    const mine = state.legalMoves(ME);
    if (mine.some((move) => move.kind === "uno")) return callTime(this.setup);
    if (mine.length > 0) return RACE_MS * Math.max(pace, 0.6) * (0.75 + Math.random() / 2);
    if (state.phase === "dare") return READ_MS;
    return THINK_MS[state.family] * pace;
  }

  #apply({ seat, move }: SeatMove): void {
    const next = this.#state.apply(move, seat);
    const events = this.#state.events(move, { seat, viewer: ME });
    this.pause();
    this.#state = next;
    const sentences = sentencesOf(events, this.names);
    for (const event of events) this.journal = record(this.journal, event, sentences.get(event));
    const stored = storeMatch({ save: next.dumps(), setup: this.setup, journal: this.journal });
    this.onUpdate?.({ events, view: this.view, stored });
  }
}

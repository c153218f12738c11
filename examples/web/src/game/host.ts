// The part that would be a server. It alone holds the full state, and it hands out nothing but
// the person's view and events.

import type { GameEvent, Memory, Move, SeatMove, State } from "cardrules";

import { cardrules } from "../library";
import { askBot, hintingBot } from "./bots";
import { type Glimpse, glimpseOf } from "./glimpse";
import { EMPTY_JOURNAL, type Journal, record, sentencesOf } from "./journal";
import { memoriesAfter, memoriesOf } from "./memories";
import { botAt, ME, rulesOf, seatNames, type Setup } from "./setup";
import { matchStamp, storedMatch, storeMatch } from "./storage";
import { botDelay, sleep } from "./timing";

export interface Update {
  readonly move: Move;
  /** None for a move that is skipped over. */
  readonly events: readonly GameEvent[];
  readonly view: State;
  readonly journal: Journal;
  /** Whether the match would now survive a reload. */
  readonly stored: boolean;
}

/** The match is over, or a round is and the person will be dealt into the next. */
function hasResult({ isOver, phase, out }: State): boolean {
  return isOver || (phase === "deal" && !out.includes(ME));
}

export class Host {
  readonly setup: Setup;
  readonly names: readonly string[];
  journal = EMPTY_JOURNAL;
  glimpse: Glimpse | null = null;
  /** The bots play on at once, until the person has a result to see. */
  skipping = false;
  onUpdate: ((update: Update) => void) | undefined;
  /** Another tab has stored a match since this host last did, so it must not play on. */
  onOvertaken: (() => void) | undefined;
  #state: State;
  #memories: Memory[];
  #stamp = matchStamp();
  /** Counts up to call off a bot's move that is on its way. */
  #pauses = 0;

  private constructor(state: State, setup: Setup, memories?: readonly string[]) {
    this.#state = state;
    this.#memories = memoriesOf(state, memories);
    this.setup = setup;
    this.names = seatNames(setup, state.players);
  }

  static start(setup: Setup): Host {
    return new Host(cardrules.new(rulesOf(setup)), setup);
  }

  static restore(): Host | null {
    const match = storedMatch();
    if (match === null) return null;
    const state = cardrules.loads(match.save);
    if (state.game !== match.setup.game || state.viewer !== "all_seeing") {
      throw new Error("it does not suit its settings");
    }
    const host = new Host(state, match.setup, match.memories);
    host.journal = match.journal;
    host.glimpse = match.glimpse;
    return host;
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
    const deal = this.#dealing();
    if (deal) this.#apply(deal);
  }

  hint(): Promise<Move | null> {
    return askBot(hintingBot(this.setup.game), this.#state, ME, this.#memories[ME]);
  }

  /** The result may be in already, while the move that brought it is still being shown. */
  skipToResult(): void {
    this.skipping = !hasResult(this.#state);
  }

  forgetGlimpse(): void {
    this.glimpse = null;
    if (this.#isCurrent()) this.#store();
  }

  /** Lets the first bot that wants to move do so, after a pause in which the person may act. */
  async resume(): Promise<void> {
    const pauses = ++this.#pauses;
    const delay = this.skipping ? null : sleep(botDelay(this.#state, this.setup));
    const [next] = await Promise.all([this.#botsMove(), delay]);
    if (next && pauses === this.#pauses) this.#apply(next);
  }

  pause(): void {
    this.#pauses++;
  }

  #dealing(): SeatMove | null {
    const { phase, turn, rules } = this.#state;
    return phase === "deal" && turn !== null ? { seat: turn, move: rules.move("deal") } : null;
  }

  async #botsMove(): Promise<SeatMove | null> {
    const [state, memories] = [this.#state, this.#memories];
    if (state.phase === "deal") return this.skipping ? this.#dealing() : null;
    for (const [index, seat] of state.seatsToAsk().entries()) {
      const allowed = seat === ME ? [] : state.askedMoves(index);
      if (allowed.length === 0) continue;
      const move = await askBot(botAt(this.setup, seat), state, seat, memories[seat]);
      if (move && allowed.includes(move)) return { seat, move };
    }
    return null;
  }

  #isCurrent(): boolean {
    if (this.#stamp === matchStamp()) return true;
    this.onOvertaken?.();
    return false;
  }

  #store(): boolean {
    const { setup, journal, glimpse } = this;
    const memories = this.#memories.map((memory) => memory.dumps());
    const stored = storeMatch({ save: this.#state.dumps(), setup, journal, glimpse, memories });
    this.#stamp = matchStamp();
    return stored;
  }

  #apply({ seat, move }: SeatMove): void {
    this.pause();
    if (!this.#isCurrent()) return;
    const next = this.#state.apply(move, seat);
    const events = this.#state.events(move, { seat, viewer: ME });
    const shown = this.skipping ? [] : events;
    this.glimpse = glimpseOf(this.view, shown, this.names) ?? this.glimpse;
    this.#memories = memoriesAfter(this.#memories, this.#state, { seat, move });
    this.#state = next;
    const sentences = sentencesOf(events, this.names);
    for (const event of events) this.journal = record(this.journal, event, sentences.get(event));
    if (hasResult(next)) this.skipping = false;
    const stored = this.#store();
    this.onUpdate?.({ move, events: shown, view: this.view, journal: this.journal, stored });
  }
}

// The person's side of the table. It knows nothing that the host's events and views do not tell.

import { batch, computed, effect, signal } from "@preact/signals";
import { IllegalMove, type Move, type MoveKind, type MoveLike, type State } from "cardrules";

import { capital } from "../words";
import { botsFailed } from "./bots";
import type { Host, Update } from "./host";
import { sceneOf } from "./scene";
import { ME, PACES } from "./setup";
import { Stage } from "./stage";

/** A call or a catch is a race. It can be made at any moment, and interrupts no decision. */
const isRace = ({ kind }: Move) => kind === "uno" || kind === "catch";

function whyNot(view: State, move: Move): string {
  if (move.kind === "draw" && view.phase !== "play") return "You cannot draw now.";
  try {
    view.checkMove(move, ME);
    return "";
  } catch (error) {
    if (!(error instanceof IllegalMove)) throw error;
    return `${capital(error.message.replace(move.text, move.english))}.`;
  }
}

export class Client extends Stage {
  readonly setup;
  readonly names;
  /** The view after the last move that has been played out. */
  readonly view;
  readonly glimpse;
  /** Why the last attempt at a move failed. */
  readonly refusal = signal("");
  readonly hint = signal<Move | null>(null);
  /** What is wrong with the page itself. */
  readonly trouble = computed(() => {
    if (botsFailed.value) return "The bots have stopped. Reload the page to play on.";
    return this.#stored.value
      ? ""
      : "This browser will not store the game, so a reload would end it.";
  });
  readonly skipping = signal(false);
  /** Counts the moves other than races, each of which puts a new question to the table. */
  readonly question = signal(0);
  /** The person is not looking at the table, so the bots wait. */
  readonly away = signal(true);
  readonly waiting = computed(() => this.away.value || this.glimpse.value !== null);

  /** The moves that are still to be played out, the current one first. */
  readonly #queue = signal<readonly Update[]>([]);
  readonly busy = computed(() => this.#queue.value.length > 0);
  /** The table shows the question that stands, though a race may still be playing out. */
  readonly settled = computed(() => this.#queue.value.every(({ move }) => isRace(move)));
  readonly #newest = computed<State>(() => this.#queue.value.at(-1)?.view ?? this.view.value);

  /** What the person may do now. */
  readonly legal = computed<readonly Move[]>(() =>
    this.#newest.value.legalMoves(ME).filter((move) => this.settled.value || isRace(move)),
  );

  readonly #stored = signal(true);
  readonly #host: Host;

  constructor(host: Host) {
    super(host.view, host.journal);
    this.#host = host;
    this.setup = host.setup;
    this.names = host.names;
    this.view = signal<State>(host.view);
    this.glimpse = signal(host.glimpse);
    host.onUpdate = (update) => void this.#receive(update);
    effect(() => {
      if (this.busy.value || this.waiting.value) host.pause();
      else void host.resume();
    });
  }

  name(seat: number | null): string {
    return this.names[seat ?? -1] ?? "";
  }

  movesOf(kind: MoveKind): Move[] {
    return this.legal.value.filter((move) => move.kind === kind);
  }

  play(given: MoveLike): void {
    const view = this.#newest.value;
    const move = view.rules.move(given);
    if (this.legal.value.includes(move)) {
      this.#host.play(move);
    } else if (this.settled.value) {
      this.refusal.value = whyNot(view, move);
    }
  }

  deal(): void {
    this.#host.deal();
  }

  async askForHint(): Promise<void> {
    const view = this.#newest.value;
    const move = await this.#host.hint();
    if (view !== this.#newest.value) return;
    this.refusal.value = "";
    this.hint.value = move;
  }

  skipToResult(): void {
    this.#host.skipToResult();
    this.skipping.value = this.#host.skipping;
    if (!this.busy.value) void this.#host.resume();
  }

  closeGlimpse(): void {
    this.#host.forgetGlimpse();
    this.glimpse.value = null;
  }

  async #receive(update: Update): Promise<void> {
    const playing = this.busy.value;
    batch(() => {
      this.#queue.value = [...this.#queue.value, update];
      this.refusal.value = "";
      this.hint.value = null;
      this.#stored.value = update.stored;
    });
    if (playing) return;
    for (let next; (next = this.#queue.value[0]);) {
      await this.playOut(next.events, this.names, PACES[this.setup.pace]);
      this.#arriveAt(next);
    }
  }

  #arriveAt({ move, view, journal }: Update): void {
    batch(() => {
      this.view.value = view;
      this.scene.value = sceneOf(view);
      this.journal.value = journal;
      this.#queue.value = this.#queue.value.slice(1);
      if (!isRace(move)) this.question.value++;
      if (this.busy.value) return;
      this.glimpse.value = this.#host.glimpse;
      this.skipping.value = this.#host.skipping;
    });
  }
}

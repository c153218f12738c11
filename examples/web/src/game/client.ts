// The person's side of the table. It plays the host's events out one at a time, and knows nothing
// that they and the view do not tell.

import { batch, computed, effect, signal } from "@preact/signals";
import {
  type Card,
  type GameEvent,
  IllegalMove,
  type Move,
  type MoveKind,
  type MoveLike,
  type State,
} from "cardrules";

import { capital } from "../words";
import { type Anchor, type Cue, cueFor } from "./cues";
import type { Host, Update } from "./host";
import { record, sentencesOf } from "./journal";
import { arrive, depart, type Face, sceneOf } from "./scene";
import { ME, PACES } from "./setup";

export interface Flight {
  readonly id: number;
  readonly face: Face;
  readonly from: Anchor;
  readonly to: Anchor;
  readonly ms: number;
}

export interface Bubble {
  readonly id: number;
  readonly seat: number | null;
  readonly text: string;
  readonly loud: boolean;
}

/** A card of another seat's hand, shown to the person alone. */
export interface Glimpse {
  readonly seat: number;
  readonly card: Card;
}

const FLIGHT_MS = 340;
const BUBBLE_MS = 1500;

const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function whyNot(view: State, move: Move): string {
  try {
    view.checkMove(move, ME);
    return "";
  } catch (error) {
    if (!(error instanceof IllegalMove)) throw error;
    return `${capital(error.message.replace(move.text, move.english))}.`;
  }
}

export class Client {
  readonly setup;
  readonly names;
  /** The view after the last move that has been played out. */
  readonly view;
  readonly scene;
  readonly journal;
  readonly flights = signal<readonly Flight[]>([]);
  readonly bubbles = signal<readonly Bubble[]>([]);
  readonly glimpses = signal<readonly Glimpse[]>([]);
  /** Why the last attempt at a move failed. */
  readonly refusal = signal("");
  readonly stored = signal(true);
  readonly busy = signal(false);
  /** The person is not looking at the table, so the bots wait. */
  readonly away = signal(true);
  readonly waiting = computed(() => this.away.value || this.glimpses.value.length > 0);

  /** What the person may do now. While cards are flying, that is at most to call UNO. */
  readonly legal = computed<readonly Move[]>(() => {
    const moves = this.#newest.value.legalMoves(ME);
    if (!this.busy.value) return moves;
    return moves.filter((move) => move.kind === "uno" && this.scene.value.seats[ME]?.exposed);
  });

  readonly #host: Host;
  readonly #newest;
  readonly #queue: Update[] = [];
  readonly #shown: Glimpse[] = [];
  readonly #deckSize: number;
  #nextId = 0;

  constructor(host: Host) {
    this.#host = host;
    this.setup = host.setup;
    this.names = host.names;
    this.view = signal<State>(host.view);
    this.#newest = signal<State>(host.view);
    this.scene = signal(sceneOf(host.view));
    this.journal = signal(host.journal);
    this.#deckSize = host.view.rules.deck.length;
    host.onUpdate = (update) => void this.#receive(update);
    effect(() => {
      if (this.busy.value || this.waiting.value) host.pause();
      else host.resume();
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
    } else if (!this.busy.value) {
      this.refusal.value = whyNot(view, move);
    }
  }

  deal(): void {
    this.#host.deal();
  }

  async #receive(update: Update): Promise<void> {
    const playing = this.busy.value;
    this.#queue.push(update);
    batch(() => {
      this.busy.value = true;
      this.refusal.value = "";
      this.stored.value = update.stored;
      this.#newest.value = update.view;
    });
    if (playing) return;
    for (let next; (next = this.#queue.shift());) {
      await this.#playOut(next.events);
      this.view.value = next.view;
      this.scene.value = sceneOf(next.view);
    }
    if (this.#shown.length > 0) this.glimpses.value = this.#shown.splice(0);
    this.busy.value = false;
  }

  async #playOut(events: readonly GameEvent[]): Promise<void> {
    const pace = PACES[this.setup.pace];
    const sentences = sentencesOf(events, this.names);
    let landed: Promise<unknown> = Promise.resolve();
    for (const [index, event] of events.entries()) {
      const cue = cueFor(event);
      if (event.kind !== events[index - 1]?.kind) await landed;
      this.journal.value = record(this.journal.value, event, sentences.get(event));
      if (event.kind === "shown" && event.other === ME && event.seat !== null && event.card) {
        this.#shown.push({ seat: event.seat, card: event.card });
      }
      if (cue.says) void this.#say(event.seat, cue);
      // The cut stays on the table while the dealer speaks up.
      if (event.kind === "round") await sleep(cue.pause * pace);
      landed = Promise.all([landed, this.#move(event, cue, FLIGHT_MS * Math.max(pace, 0.6))]);
      if (event.kind !== "round" && cue.pause > 0) await sleep(cue.pause * pace);
    }
    await landed;
  }

  async #move(event: GameEvent, { flight: path }: Cue, ms: number): Promise<void> {
    this.scene.value = depart(this.scene.value, event);
    if (path) {
      const face = event.card?.isHidden ? null : event.card;
      const flight = { id: this.#nextId++, face, ...path, ms };
      this.flights.value = [...this.flights.value, flight];
      await sleep(ms);
      this.flights.value = this.flights.value.filter((other) => other !== flight);
    }
    this.scene.value = arrive(this.scene.value, event, this.#deckSize);
  }

  async #say(seat: number | null, { says = "", loud = false }: Cue): Promise<void> {
    const bubble = { id: this.#nextId++, seat, text: says, loud };
    this.bubbles.value = [...this.bubbles.value.filter((other) => other.seat !== seat), bubble];
    await sleep(BUBBLE_MS);
    this.bubbles.value = this.bubbles.value.filter((other) => other !== bubble);
  }
}

// Plays a move's events out one at a time: cards fly, seats speak, and the log grows.

import { signal } from "@preact/signals";
import type { GameEvent, State } from "cardrules";

import { type Anchor, type Cue, cueFor } from "./cues";
import { type Journal, record, sentencesOf } from "./journal";
import { arrive, depart, type Face, faceOf, sceneOf } from "./scene";
import { sleep } from "./timing";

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

const FLIGHT_MS = 340;
const BUBBLE_MS = 1500;

export class Stage {
  readonly scene;
  readonly journal;
  readonly flights = signal<readonly Flight[]>([]);
  readonly bubbles = signal<readonly Bubble[]>([]);
  readonly #deckSize: number;
  #nextId = 0;

  constructor(view: State, journal: Journal) {
    this.scene = signal(sceneOf(view));
    this.journal = signal(journal);
    this.#deckSize = view.rules.deck.length;
  }

  async playOut(events: readonly GameEvent[], names: readonly string[], pace: number) {
    const sentences = sentencesOf(events, names);
    let landed: Promise<unknown> = Promise.resolve();
    for (const [index, event] of events.entries()) {
      const cue = cueFor(event);
      if (event.kind !== events[index - 1]?.kind) await landed;
      this.journal.value = record(this.journal.value, event, sentences.get(event));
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
      const flight = { id: this.#nextId++, face: faceOf(event.card), ...path, ms };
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

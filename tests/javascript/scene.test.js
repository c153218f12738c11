// The table animates from events alone, so they must carry its scene from each view to the next.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { load } from "cardrules";
import { runnerImport } from "vite";

import { ROOT } from "./support/checkout.js";

const cardrules = await load();
const { module } = await runnerImport(join(ROOT, "examples/web/src/game/scene.ts"), {
  root: import.meta.dirname,
  resolve: { external: ["cardrules"] },
  ssr: { external: ["cardrules"] },
});
const { arrive, depart, sceneOf } = module;

const RULES = [
  "uno players=4 target=100 stacking=any seven_zero=on jump_in=on",
  "uno players=3 target=100 deck=shuffle custom1=swap+show:others custom2=rotate+dare:next:3",
  "uno players=10 hand_size=10 target=0 teams=on",
  "uno players=4 hand_size=3 target=0 places=on multi_play=on uno_call=early stacking=any",
  "uno players=4 target=100 teams=on open_partners=on seven_zero=on deck=shuffle multi_play=on",
  "uno_flip players=3 target=200 stacking=same",
  "uno_no_mercy players=4 target=600 mercy=14",
  "uno_no_mercy players=10 hand_size=10 target=300",
  "liars_poker players=3 cards=3",
  "blef players=3 max_cards=3",
  "blef players=3 max_cards=3 jokers=3 blanks=2 common_cards=2 flush=top",
];

for (const rules of RULES) {
  test(rules, () => {
    let state = cardrules.new(rules, { seed: 3 });
    const deckSize = state.rules.deck.length;
    for (let seed = 0; !state.isOver && seed < 1500; seed++) {
      const seats = state.seatsToMove();
      const seat = seats[seed % seats.length];
      const move = state.botMove(seed % 4 ? "eager" : "random", { seat, seed });
      if (move === null) continue;
      const scene = state
        .events(move, { seat, viewer: 0 })
        .reduce(
          (old, event) => arrive(depart(old, event), event, deckSize),
          sceneOf(state.view(0)),
        );
      state = state.apply(move, seat);
      assert.deepEqual(scene, sceneOf(state.view(0)), `after ${seat}:${move}`);
    }
    assert.ok(state.round > 0);
  });
}

// States, moves, views and events, as the binding presents them.

import assert from "node:assert/strict";
import { test } from "node:test";
import { inspect } from "node:util";

import { IllegalMove, load, ParseError } from "cardrules";

const cardrules = await load();
const UNO = "uno players=3 hand0=R5,W4 hand1=G1,G2,RD hand2=B1,YS discard=G3,R3 draw=B7,B8 seed=1";
const POKER = "liars_poker players=2 hand0=As,2c hand1=Kd,Ah claims=K,AA turn=0 seed=1";
const uno = cardrules.loads(UNO);
const poker = cardrules.loads(POKER);

/** The named properties, with cards and moves as their text. */
function plain(object, names) {
  const picked = names.split(" ").map((name) => [name, object[name]]);
  return JSON.parse(JSON.stringify(Object.fromEntries(picked)));
}

function assertHas(object, wanted) {
  assert.deepEqual(plain(object, Object.keys(wanted).join(" ")), wanted);
}

test("loading twice gives one library", async () => {
  assert.equal(await load(), cardrules);
});

test("an UNO state tells what its position says", () => {
  assertHas(uno, { game: "uno", players: 3, phase: "play", turn: 0, dealer: 2, round: 1 });
  assertHas(uno, { handSizes: [2, 3, 2], drawSize: 112 - 9, scores: [0, 0, 0], out: [] });
  assertHas(uno, { top: "R3", discards: ["G3", "R3"], color: "red", direction: "left" });
  assertHas(uno, { winners: [], isOver: false, viewer: "all_seeing", drawn: null, player: null });
  assertHas(uno.apply("draw"), { phase: "drawn", drawn: "B7" });
  assertHas(uno.apply("W4"), {
    color: null,
    priorColor: "red",
    pending: 4,
    player: 0,
    exposed: [0],
  });
  assertHas(uno.apply("leave", 1), { out: [1] });
});

test("a Liar's Poker state tells what its position says", () => {
  const claims = [
    { seat: 0, move: "K" },
    { seat: 1, move: "AA" },
  ];
  assertHas(poker, { game: "liars_poker", counts: [2, 2], claims, challenger: null, loser: null });
  assertHas(poker.apply("challenge"), { counts: [1, 2], challenger: 0, loser: 0 });
  assertHas(poker.apply("leave"), { isOver: true, winners: [1], turn: null });
});

test("a state never changes", () => {
  const save = uno.dumps();
  uno.apply("R5");
  uno.hand(0).pop();
  assert.throws(() => (uno.rules = null), TypeError);
  assert.throws(() => (uno.top.rank = 9), TypeError);
  assert.equal(uno.dumps(), save);
});

test("states compare by their saves, in deep comparisons too", () => {
  assert.ok(uno.equals(cardrules.loads(UNO)));
  assert.ok(!uno.equals(uno.apply("R5")) && !uno.equals(uno.dumps()));
  assert.deepEqual(uno, cardrules.loads(UNO));
  assert.notDeepEqual(uno, uno.apply("R5"));
});

test("printing a state shows no card and no seed", () => {
  for (const text of [String(uno), JSON.stringify(uno), inspect(uno)]) {
    assert.match(text, /uno players=3/);
    assert.doesNotMatch(text, /R5|seed/);
  }
});

test("a move may be a move, a card, a number or text", () => {
  const [move] = uno.legalMoves();
  for (const same of [move, uno.hand(0)[0], 5, "R5", "red 5"])
    assert.equal(uno.rules.move(same), move);
  assert.equal(cardrules.loads(UNO).legalMoves()[0], move);
});

test("a claim of other rules keeps its meaning, not its number", () => {
  const pair = cardrules.rules("blef").move("AA");
  assert.notEqual(pair.number, poker.rules.move("AA").number);
  assert.equal(poker.rules.move(pair).text, "AA");
});

test("moves and cards come apart", () => {
  const move = (text) => uno.rules.move(text);
  assertHas(move("BD"), { number: 38, english: "blue draw two", kind: "card", card: "BD" });
  assertHas(move("BD").card, { color: "blue", rank: 12, suit: null, isHidden: false });
  assertHas(move("W4").card, { color: null, rank: null });
  assertHas(move("green"), { kind: "color", color: "green", card: null });
  assertHas(move("catch2"), { kind: "catch", seat: 2, place: null, claim: null });
  assertHas(poker.rules.move("pick3"), { kind: "pick", place: 3 });
  assertHas(poker.rules.card("Ah"), { number: 50, rank: 14, suit: "hearts", color: null });
  assert.deepEqual(poker.rules.move("5-Th").claim, {
    kind: "straight_flush",
    size: 6,
    rank: 10,
    secondRank: 5,
    suit: "hearts",
  });
});

test("an illegal move carries the library's code", () => {
  const refusal = { name: "IllegalMove", code: "not_your_turn", status: 103, message: /^RD: / };
  assert.throws(() => uno.apply("RD", 1), refusal);
  assert.throws(() => uno.checkMove("RD", 1), refusal);
  assert.throws(() => uno.events("RD", { seat: 1, viewer: 0 }), refusal);
  assert.deepEqual([uno.isLegal("R5"), uno.isLegal("R6")], [true, false]);
  assert.throws(() => uno.isLegal("R55"), ParseError);
  assert.throws(() => uno.apply("1:RD"), ParseError);
});

test("bad text is refused with its place, counted as the string counts", () => {
  const text = "uno # ♠♥\n  stacking=sme";
  const place = { name: "ParseError", code: "bad_value", line: 2, column: 12, key: "stacking" };
  assert.throws(() => cardrules.loads(text), { ...place, offset: text.indexOf("sme") });
  const bytes = Buffer.from(text);
  assert.throws(() => cardrules.loads(bytes), { ...place, offset: bytes.indexOf("sme") });
  assert.throws(
    () => cardrules.loads(`${UNO} moves R5, G1`),
    (error) => error instanceof IllegalMove && error.moveNumber === 2,
  );
});

test("a view hides the other hands and the future", () => {
  const view = uno.view(1);
  assert.deepEqual([view.viewer, uno.view("spectator").viewer], [1, "spectator"]);
  assert.equal(view.hand(1).join(), "RD,G1,G2");
  assert.doesNotMatch(view.dumps(), /R5|B7|seed/);
  assert.throws(() => view.hand(0), { code: "hidden" });
  assert.throws(() => view.apply("draw"), { code: "hidden" });
  assert.ok(uno.apply("draw").view(1).drawn.isHidden);
  assert.deepEqual(view.sample(7).view(1), view);
  assert.deepEqual(view.sample(7), view.sample(7));
});

test("events are written for their viewer", () => {
  const drew = (viewer) => uno.events("draw", { viewer })[0];
  assertHas(drew(0), { kind: "drew", seat: 0, other: null, card: "B7", reason: "choice" });
  assert.deepEqual(
    [1, "spectator", "all_seeing"].map(drew).map(({ card }) => card.text),
    ["?", "?", "B7"],
  );
  assert.match(drew(0).sentence(["Nörth", "East", "South"]), /^Nörth .*blue 7/);
});

test("events spell out what their value stands for", () => {
  const find = (state, move, kind) =>
    state.events(move, { viewer: 0 }).find((each) => each.kind === kind);
  assertHas(find(uno, "R5", "played"), { color: "red" });
  assertHas(find(uno, "W4", "played"), { color: null });
  assertHas(find(uno, "W4", "turn"), { phase: "color" });
  assertHas(find(uno.apply("W4"), "blue", "color"), { color: "blue" });
  assertHas(find(cardrules.loads(UNO.replace("R5", "RR")), "RR", "reversed"), {
    direction: "right",
  });
  assertHas(find(poker, "QQQ", "claimed"), { claim: "QQQ" });
});

test("a host learns whom to ask, and what to do on a time-out", () => {
  const exposed = uno.apply("R5");
  assert.deepEqual(exposed.seatsToMove(), [0, 2, 1]);
  assert.deepEqual(exposed.seatsToAsk(), [0, 2, 1]);
  assert.equal(uno.timeoutMove().text, "draw");
});

test("one seed gives one match, in any of its forms", () => {
  const deal = (seed) => cardrules.new("uno", { seed }).apply("deal");
  assert.deepEqual(deal(42), cardrules.loads("uno seed=42 moves deal"));
  assert.deepEqual(
    deal(2n ** 64n - 1n),
    cardrules.loads("uno seed=18446744073709551615 moves deal"),
  );
  assert.deepEqual(
    deal(new Uint8Array(32).fill(0xab)),
    cardrules.loads(`uno seed=${"ab".repeat(32)} moves deal`),
  );
});

test("without a seed, the system gives 32 bytes", (context) => {
  assert.notDeepEqual(cardrules.new("uno"), cardrules.new("uno"));
  context.mock.method(crypto, "getRandomValues", (bytes) => bytes.fill(0xcd));
  for (const state of [cardrules.new("uno"), cardrules.loads("uno")]) {
    assert.match(state.dumps(), /seed=(cd){32} /);
  }
});

for (const game of cardrules.allGames) {
  for (const bot of Object.keys(cardrules.bots(game))) {
    test(`${bot} plays ${game} from its view alone, and the log replays`, () => {
      const quick = game.startsWith("uno") ? "search:5" : "expert:1";
      const name = ["search", "expert", "hard"].includes(bot) ? quick : bot;
      const start = cardrules.new(game, {
        players: 3,
        seed: 5,
        ...(game === "uno" && { target: 0 }),
      });
      let [state, log] = [start, `${start.dumps()}\nmoves\n`];
      while (!state.isOver) {
        const seat = state.turn;
        const move = state.botMove(name, { seed: 9 });
        assert.equal(state.view(seat).botMove(name, { seat, seed: 9 }), move);
        [state, log] = [state.apply(move), `${log}${seat}:${move}\n`];
      }
      const record = cardrules.loadRecord(log);
      assert.deepEqual(
        [record.start, record.end, [...record.states()].at(-1)],
        [start, state, state],
      );
      assert.equal(record.dumps(), log);
    });
  }
}

test("a bot with nothing to do waits, and an unknown one is refused", () => {
  assert.equal(uno.botMove("eager", { seat: 1 }), null);
  assert.throws(() => uno.botMove("oracle"), { code: "no_such_bot", message: /heuristic/ });
});

test("a torn log tells the length of its good part", () => {
  const good = `${uno.dumps()}\nmoves\n`;
  assert.throws(() => cardrules.loads(`${good}W`), { code: "cut_off", offset: good.length });
});

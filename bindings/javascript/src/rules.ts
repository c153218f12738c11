import { ENUMS, STRUCTS } from "./abi.js";
import { natural, plainText, properties, wrongType } from "./arguments.js";
import { Card, type CardLike, type Cards } from "./card.js";
import { Deck } from "./deck.js";
import { Frame, INT_BYTES, readStruct } from "./frame.js";
import { describeGame, type Family } from "./games.js";
import { Move, type MoveLike, type SeatMove } from "./move.js";
import { Named } from "./named.js";
import type { Game } from "./enums.js";
import { nameOf } from "./names.js";
import { c, readInt, readState } from "./native.js";
import { optionTable, type OptionValue, readValue, snakeCased, writeField } from "./options.js";
import { check, placedWithin } from "./status.js";

/** Rules, or their text such as "uno players=3". */
export type RulesLike = Rules | string;

const living = new Map<string, WeakRef<Rules>>();
const collected = new FinalizationRegistry<string>((text) => {
  if (living.get(text)?.deref() === undefined) living.delete(text);
});

/** A game with validated options. Equal rules are the same object. */
export class Rules {
  readonly game: Game;
  /** "uno" for every edition of UNO. Since 1.1. */
  readonly family: Family;
  readonly players: number;
  /** The game, `players` and the options that differ from their defaults. */
  readonly text: string;
  /** C does not tell the size of its rules, so they are kept inside a new match. */
  readonly #match: Uint8Array;
  readonly #deck: Deck;
  readonly #moves = new Map<number, Move>();
  #options: Readonly<Record<string, OptionValue>> | undefined;

  private constructor(frame: Frame, pointer: number, text: string) {
    this.game = nameOf(ENUMS.Game, c.cr_rules_game(pointer));
    this.family = describeGame(this.game).family;
    this.players = c.cr_rules_players(pointer);
    this.text = text;
    const match = frame.allocate(c.cr_state_size());
    check(c.cr_state_init(pointer, frame.allocate(STRUCTS.seed.bytes), match));
    this.#match = readState(match);
    this.#deck = new Deck(this.game, (...rest) =>
      this.call((_, self) => c.cr_cards_parse(self, ...rest)),
    );
    Object.freeze(this);
  }

  /** The value of every option, by its name in the table. */
  get options(): Readonly<Record<string, OptionValue>> {
    return (this.#options ??= this.call((frame, self) => {
      const entries = optionTable(this.game).map((option): [string, OptionValue] => {
        const name = frame.string(option.name);
        const text = frame.text((...out) => c.cr_rules_option(self, name, ...out));
        return [option.name, readValue(option, text)];
      });
      return Object.freeze(Object.fromEntries(entries));
    }));
  }

  /** Every card, in number order. UNO Flip's are listed by their light faces. */
  get deck(): Card[] {
    return this.#listCards(c.cr_rules_deck);
  }

  /** The dark face of each card of `deck` in UNO Flip; empty in other games. Since 1.1. */
  get deckBacks(): Card[] {
    return this.family === "uno" ? this.#listCards(c.cr_uno_deck_backs) : [];
  }

  /**
   * Every move that a player can choose, by number. An action mask has one entry for each. The
   * host's moves (`leave`, `join`, `penalty` and `stop`) are not listed; `move` finds them.
   */
  get moves(): Move[] {
    return this.#firstMoves(c.cr_rules_move_count);
  }

  /** Every claim, weakest first; none in UNO. */
  get claims(): Move[] {
    return this.#firstMoves(c.cr_claim_count);
  }

  /** Reads a move. Whether it is legal is for a state to say. */
  move(move: MoveLike): Move {
    if (Move.belongs(move, this)) return move;
    // A claim's number depends on the rules, so a move of other rules goes by its text.
    const given: unknown = move instanceof Named ? move.text : move;
    if (typeof given !== "string") {
      return this.moveOf(natural("move", given, "a move, an integer or a string"));
    }
    return this.call((frame, self) => {
      const out = frame.allocate(INT_BYTES);
      frame.parse(plainText("move", given), (text, error) =>
        c.cr_move_parse(self, text, out, error),
      );
      return this.moveOf(readInt(out));
    });
  }

  /** The moves in a line that a player typed. "wild blue" is two. Since 1.1. */
  parseMoves(line: string): Move[] {
    const source = plainText("line", line);
    const numbers = this.call((frame, self) =>
      frame.intList((...out) =>
        frame.parse(source, (text, error) => c.cr_moves_parse(self, text, ...out, error)),
      ),
    );
    return numbers.map((number) => this.moveOf(number));
  }

  /** Reads cards, and keeps their order. They must all be in the deck at once. */
  cards(cards: Cards): Card[] {
    return this.#deck.cards(cards);
  }

  /** Reads one card of the deck. */
  card(card: CardLike): Card {
    return this.#deck.card(card);
  }

  /** Whether a card is wild under these rules. */
  isWild(card: CardLike): boolean {
    const { number } = this.card(card);
    return this.call((_, self) => c.cr_card_is_wild(self, number) === 1);
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }

  /** @internal */
  static read(rules: unknown, options: unknown = {}): Rules {
    let fields = snakeCased(properties("options", options));
    let start: string;
    if (rules instanceof Rules && #match in rules) {
      if (fields.length === 0) return rules;
      start = rules.game;
      fields = [...new Map<string, unknown>([...Object.entries(rules.options), ...fields])];
    } else if (typeof rules === "string") {
      start = plainText("rules", rules);
    } else {
      throw wrongType("rules", "rules or a string", rules);
    }
    // A line each, so that a comment at the end of the text swallows no option.
    const source = [start, ...fields.map(([key, value]) => writeField(key, value))].join("\n");
    return Frame.open((frame) => {
      const out = frame.allocate(INT_BYTES);
      placedWithin(start.length, () =>
        frame.parse(source, (text, error) => c.cr_rules_parse(text, out, error)),
      );
      try {
        return Rules.at(frame, readInt(out));
      } finally {
        c.cr_rules_free(readInt(out));
      }
    });
  }

  /** @internal */
  static at(frame: Frame, pointer: number): Rules {
    const text = frame.text((...out) => c.cr_rules_format(pointer, ...out));
    let rules = living.get(text)?.deref();
    if (rules === undefined) {
      rules = new Rules(frame, pointer, text);
      living.set(text, new WeakRef(rules));
      collected.register(rules, text);
    }
    return rules;
  }

  /** @internal */
  call<T>(use: (frame: Frame, self: number) => T): T {
    return Frame.open((frame) => use(frame, c.cr_state_rules(frame.bytes(this.#match))));
  }

  /** @internal */
  moveOf(number: number): Move {
    let move = this.#moves.get(number);
    if (move === undefined) this.#moves.set(number, (move = new Move(this, number)));
    return move;
  }

  /** @internal */
  seatMoveAt(pointer: number): SeatMove {
    const { seat, move } = readStruct(STRUCTS.seat_move, pointer);
    return Object.freeze({ seat, move: this.moveOf(move) });
  }

  /** @internal */
  cardsOf(numbers: readonly number[]): Card[] {
    return numbers.map((number) => Card.of(this.game, number));
  }

  #listCards(list: typeof c.cr_rules_deck): Card[] {
    return this.cardsOf(this.call((frame, self) => frame.intList((...out) => list(self, ...out))));
  }

  #firstMoves(count: (rules: number) => number): Move[] {
    const length = this.call((_, self) => count(self));
    return Array.from({ length }, (_, number) => this.moveOf(number));
  }
}

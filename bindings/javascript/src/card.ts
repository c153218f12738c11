import { CR, ENUMS } from "./abi.js";
import { Frame } from "./frame.js";
import { Named } from "./named.js";
import { type Color, type Game, nameOrNull, orNull, type Suit } from "./names.js";
import { c } from "./native.js";

const cards = new Map<string, Card>();

/** A card of one game. Equal cards are the same object, so `===` and `includes` work. */
export class Card extends Named {
  readonly game: Game;
  /** It lies face down for the viewer: its text is "?", and its number -2. */
  readonly isHidden: boolean;
  /** UNO: null for a wild. */
  readonly color: Color | null = null;
  /**
   * UNO: 0 to 9, then Skip, Reverse and Draw Two as 10 to 12; null for a wild.
   * Liar's Poker: 2 to 10, then jack to ace as 11 to 14.
   */
  readonly rank: number | null;
  /** Liar's Poker. */
  readonly suit: Suit | null = null;

  private constructor(game: Game, number: number) {
    super(number, (style) =>
      Frame.open((frame) =>
        frame.text((...out) => c.cr_card_format(ENUMS.GAME[game], number, style, ...out)),
      ),
    );
    this.game = game;
    this.isHidden = number === CR.CARD_HIDDEN;
    if (game === "uno") {
      this.color = nameOrNull(ENUMS.COLOR, c.cr_uno_card_color(number));
      this.rank = orNull(c.cr_uno_card_rank(number));
    } else {
      this.suit = nameOrNull(ENUMS.SUIT, c.cr_poker_card_suit(number));
      this.rank = orNull(c.cr_poker_card_rank(number));
    }
    Object.freeze(this);
  }

  /** @internal */
  static of(game: Game, number: number): Card {
    const key = `${game} ${number}`;
    let card = cards.get(key);
    if (card === undefined) cards.set(key, (card = new Card(game, number)));
    return card;
  }

  /** @internal */
  static orNull(game: Game, number: number): Card | null {
    return number === CR.CARD_NONE ? null : Card.of(game, number);
  }
}

/** A card, its number or its text. */
export type CardLike = Card | number | string;

/** A list of cards, or one text such as "As, Kd". */
export type Cards = readonly CardLike[] | string;

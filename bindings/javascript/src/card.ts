import { CR, ENUMS, STRUCTS } from "./abi.js";
import { Frame } from "./frame.js";
import { Named } from "./named.js";
import type { Color, Game, Suit, CardSymbol } from "./enums.js";
import { nameOrNull, orNull } from "./names.js";
import { c } from "./native.js";

const cards = new Map<string, Card>();

const FACE_DOWN = { symbol: -1, figure: -1, rank: -1, color: -1, suit: -1, points: -1 };

/**
 * A card of one game. Equal cards are the same object, so `===` and `includes` work.
 * In UNO Flip it is one face of a card.
 * Parts that it does not have are null, as are all those of a hidden card.
 */
export class Card extends Named {
  readonly game: Game;
  /** It lies face down for the viewer: its text is "?", and its number -2. */
  readonly isHidden: boolean;
  /** What is printed on it. Since 1.1. */
  readonly symbol: CardSymbol | null;
  /** The figure on an UNO card: 5 on a red 5, and 4 on a Wild Draw Four. Since 1.1. */
  readonly figure: number | null;
  /** UNO: null for a wild. */
  readonly color: Color | null;
  /**
   * UNO: 0 to 9, then Skip, Reverse and Draw Two as 10 to 12; null for any other card.
   * Liar's Poker: 2 to 10, then jack to ace as 11 to 14; null for a joker or a blank.
   */
  readonly rank: number | null;
  /** Liar's Poker. */
  readonly suit: Suit | null;
  /** What an UNO card scores when it is left in a hand. Since 1.1. */
  readonly points: number | null;

  private constructor(game: Game, number: number) {
    super(number, (style) =>
      Frame.open((frame) =>
        frame.text((...out) => c.cr_card_format(ENUMS.Game[game], number, style, ...out)),
      ),
    );
    this.game = game;
    this.isHidden = number === CR.CARD_HIDDEN;
    const info = this.isHidden
      ? FACE_DOWN
      : Frame.open((frame) =>
          frame.struct(STRUCTS.card_info, (out) =>
            c.cr_card_describe(ENUMS.Game[game], number, out),
          ),
        );
    this.symbol = nameOrNull(ENUMS.CardSymbol, info.symbol);
    this.figure = orNull(info.figure);
    this.color = nameOrNull(ENUMS.Color, info.color);
    this.rank = orNull(info.rank);
    this.suit = nameOrNull(ENUMS.Suit, info.suit);
    this.points = orNull(info.points);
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

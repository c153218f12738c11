// Reading cards as callers give them: as text, numbers or cards.

import { CR, ENUMS } from "./abi.js";
import { items, natural, plainText } from "./arguments.js";
import { Card, type CardLike, type Cards } from "./card.js";
import type { Game } from "./enums.js";
import { type Filler, Frame } from "./frame.js";
import { c } from "./native.js";
import { errorOf, placedWithin } from "./status.js";

type Parser = (text: number, ...rest: [...Parameters<Filler>, error: number]) => number;

/** The cards of a game that `parse` accepts: by default, those of any one of its decks. */
export class Deck {
  readonly #game: Game;
  readonly #parse: Parser;

  constructor(
    game: Game,
    parse: Parser = (...rest) => c.cr_game_cards_parse(ENUMS.Game[game], ...rest),
  ) {
    this.#game = game;
    this.#parse = parse;
  }

  cards(cards: Cards): Card[] {
    if (typeof cards === "string") return this.#read(cards);
    const list = items("cards", cards, CR.MAX_CARDS).map((card) => this.card(card as CardLike));
    return placedWithin(0, () => this.#read(list.join(",")));
  }

  card(card: CardLike): Card {
    if (card instanceof Card && card.game !== this.#game) throw errorOf(CR.ERR_WRONG_GAME);
    const given: unknown = card instanceof Card ? card.text : card;
    const [first, ...others] = this.#read(
      typeof given === "string"
        ? given
        : Card.of(this.#game, natural("card", given, "a card, an integer or a string")).text,
    );
    if (first === undefined || others.length > 0) throw errorOf(CR.ERR_SYNTAX, "expected one card");
    return first;
  }

  #read(source: string): Card[] {
    const numbers = Frame.open((frame) =>
      frame.intList((...out) =>
        frame.parse(plainText("cards", source), (text, error) => this.#parse(text, ...out, error)),
      ),
    );
    return numbers.map((number) => Card.of(this.#game, number));
  }
}

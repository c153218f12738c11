import { ENUMS } from "./abi.js";
import { natural } from "./arguments.js";
import { Card } from "./card.js";
import type { Color, Direction, Side } from "./enums.js";
import type { UnoGame } from "./games.js";
import { nameOf, nameOrNull, orNull, seatsIn } from "./names.js";
import { c } from "./native.js";
import { BaseState } from "./state.js";

/** A match of UNO or one of its editions, or a view of one. */
export class UnoState extends BaseState {
  get game(): UnoGame {
    return this.rules.game as UnoGame;
  }

  get family(): "uno" {
    return "uno";
  }

  get scores(): number[] {
    return this.perSeat(c.cr_uno_score);
  }

  get direction(): Direction {
    return nameOf(ENUMS.Direction, this.query(c.cr_uno_direction));
  }

  /** The top discard; null before the first deal. */
  get top(): Card | null {
    return Card.orNull(this.game, this.query(c.cr_uno_top));
  }

  /** Top last. */
  get discards(): Card[] {
    return this.rules.cardsOf(this.numbers(c.cr_uno_discards));
  }

  /** The colour in force; null between playing a wild and naming one. */
  get color(): Color | null {
    return nameOrNull(ENUMS.Color, this.query(c.cr_uno_color));
  }

  /** The colour in force before a card that can still be challenged, such as a Wild Draw Four. */
  get priorColor(): Color | null {
    return nameOrNull(ENUMS.Color, this.query(c.cr_uno_prior_color));
  }

  /** The cards owed for the draw card on top and its stack. */
  get pending(): number {
    return this.query(c.cr_uno_pending);
  }

  /** Who played the top card, while its effect is still being settled. */
  get player(): number | null {
    return orNull(this.query(c.cr_uno_player));
  }

  /** In phase "drawn", that card; hidden in the view of anyone else. */
  get drawn(): Card | null {
    return Card.orNull(this.game, this.query(c.cr_uno_drawn));
  }

  /** The seats that can be caught. */
  get exposed(): number[] {
    return seatsIn(this.query(c.cr_uno_exposed));
  }

  /** The seat that has called early, before playing its card. Since 1.1. */
  get called(): number | null {
    return orNull(this.query(c.cr_uno_called));
  }

  /** The seats that have finished under `places=on`, first place first. Since 1.1. */
  get home(): number[] {
    return this.numbers(c.cr_uno_home);
  }

  /** The side in play in UNO Flip; null in the other editions. Since 1.1. */
  get side(): Side | null {
    return nameOrNull(ENUMS.Side, this.query(c.cr_uno_side));
  }

  /** The face that the draw pile shows in UNO Flip, which is the one not in play. Since 1.1. */
  get pileBack(): Card | null {
    return Card.orNull(this.game, this.query(c.cr_uno_pile_back));
  }

  /** The seats that UNO No Mercy has knocked out of this round, in order. Since 1.1. */
  get knockedOut(): number[] {
    return this.numbers(c.cr_uno_knocked_out);
  }

  /** How many of their cards lie aside, waiting for a reshuffle. Since 1.1. */
  get asideSize(): number {
    return this.query(c.cr_uno_aside_size);
  }

  /**
   * The faces of a seat's cards that are not in play, in the order of `hand`. Those that a view
   * cannot see, such as its own, are hidden. Only UNO Flip has any. Since 1.1.
   */
  backs(seat: number): Card[] {
    const holder = natural("seat", seat);
    return this.rules.cardsOf(this.numbers((self, ...out) => c.cr_uno_backs(self, holder, ...out)));
  }
}

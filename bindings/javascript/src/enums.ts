// Generated from the C headers by ./dev generate. Do not edit.

/**
 * The releases whose added names a program has asked for, as with `import "cardrules/1.1"`. Without
 * that, each type keeps its first names, so that a program that lists them all still compiles.
 */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface Releases {}

type Since<Release, Names> = Release extends keyof Releases ? Names : never;

/** What is printed on a card. Since 1.1. */
export type CardSymbol =
  | "number"
  | "skip"
  | "reverse"
  | "draw"
  | "wild"
  | "swap"
  | "shuffle"
  | "custom"
  | "joker"
  | "blank"
  | "skip_everyone"
  | "flip"
  | "draw_color"
  | "discard_all"
  | "reverse_draw"
  | "roulette";

/** The kinds of claim, in their default order. A flush is claimed only where `hands` lists it. */
export type ClaimKind =
  | "single"
  | "pair"
  | "two_pair"
  | "three"
  | "straight"
  | "flush"
  | "full_house"
  | "four"
  | "straight_flush"
  | "many";

/** Colours. A wild has none. */
export type Color =
  | "red"
  | "green"
  | "blue"
  | "yellow"
  | Since<"1.1", "pink">
  | Since<"1.1", "teal">
  | Since<"1.1", "orange">
  | Since<"1.1", "purple">;

/** The direction of play. Add it to a seat's number to reach the next seat. */
export type Direction =
  | "left"
  | "right";

/** Why a seat drew, in a `CR_EVENT_DREW`. */
export type DrawReason =
  | "choice"
  | "penalty"
  | "bluff"
  | "failed_challenge"
  | "caught"
  | "custom"
  | "forfeit"
  | Since<"1.1", "referee">
  | Since<"1.1", "joining">
  | Since<"1.1", "roulette">;

/** The kinds of event. Each comment says which fields of `cr_event` the kind uses. Later releases
 * may add kinds, so skip any that you do not know. */
export type EventKind =
  | "cut"
  | "round"
  | "dealt"
  | "turned"
  | "put_back"
  | "picked"
  | "played"
  | "drew"
  | "passed"
  | "skipped"
  | "reversed"
  | "color"
  | "target"
  | "hand_moved"
  | "received"
  | "shown"
  | "reshuffled"
  | "dared"
  | "answered"
  | "exposed"
  | "safe"
  | "called"
  | "caught"
  | "pending"
  | "accepted"
  | "challenged"
  | "claimed"
  | "verdict"
  | "went_out"
  | "scored"
  | "out"
  | "returned"
  | "voided"
  | "turn"
  | "won"
  | Since<"1.1", "call_ended">
  | Since<"1.1", "home">
  | Since<"1.1", "joined">
  | Since<"1.1", "penalized">
  | Since<"1.1", "stopped">
  | Since<"1.1", "common">
  | Since<"1.1", "flipped">
  | Since<"1.1", "face">
  | Since<"1.1", "back">
  | Since<"1.1", "pile_back">
  | Since<"1.1", "discarded">
  | Since<"1.1", "knocked_out">
  | Since<"1.1", "outlasted">;

/** The number of a game. Games count from 1, without gaps. */
export type Game =
  | "uno"
  | "liars_poker"
  | Since<"1.1", "uno_flip">
  | Since<"1.1", "uno_no_mercy">;

/** What kind of decision a move is. */
export type MoveKind =
  | "card"
  | "color"
  | "draw"
  | "pass"
  | "accept"
  | "challenge"
  | "done"
  | "forfeit"
  | "deal"
  | "uno"
  | "target"
  | "catch"
  | "claim"
  | "pick"
  | "leave"
  | Since<"1.1", "join">
  | Since<"1.1", "penalty">
  | Since<"1.1", "stop">;

/** The shape of an option's value. */
export type OptionType =
  | "number"
  | "switch"
  | "choice"
  | "list";

/** What the seat on turn has to decide. */
export type Phase =
  | "deal"
  | "play"
  | "drawn"
  | "target"
  | "dare"
  | "color"
  | "respond"
  | "pick"
  | "bid"
  | "over"
  | Since<"1.1", "more">;

/** What a card does for a claim. */
export type Role =
  | "natural"
  | "wild"
  | "missing"
  | "spare";

/** The sides of the cards of UNO Flip. Since 1.1. */
export type Side =
  | "light"
  | "dark";

/** The result of a call. A code never changes its meaning, and later releases may add more. Codes 1
 * to 99 mean that the call was wrong, 100 to 199 that a move is illegal, and 200 to 299 that a text
 * is bad. */
export type Status =
  | "null"
  | "range"
  | "buffer"
  | "memory"
  | "struct_size"
  | "not_a_state"
  | "wrong_game"
  | "no_such_seat"
  | "no_such_card"
  | "too_many_cards"
  | "hidden"
  | "not_a_view"
  | "no_such_bot"
  | Since<"1.1", "not_a_memory">
  | Since<"1.1", "other_viewer">
  | Since<"1.1", "out_of_step">
  | Since<"1.1", "needs_memory">
  | "no_such_move"
  | "match_over"
  | "seat_out"
  | "not_your_turn"
  | "wrong_phase"
  | "card_not_held"
  | "card_does_not_fit"
  | "only_drawn_card"
  | "bluff_forbidden"
  | "must_play"
  | "must_draw"
  | "nothing_to_draw"
  | "cannot_stack"
  | "cannot_challenge"
  | "bad_target"
  | "not_exposed"
  | "claim_too_weak"
  | "pick_past_fan"
  | Since<"1.1", "bad_last_card">
  | Since<"1.1", "not_same_number">
  | Since<"1.1", "already_called">
  | Since<"1.1", "seat_home">
  | Since<"1.1", "seat_in">
  | Since<"1.1", "knocked_out">
  | Since<"1.1", "wrong_side">
  | "syntax"
  | "encoding"
  | "too_long"
  | "unknown_game"
  | "unknown_key"
  | "duplicate_key"
  | "missing_key"
  | "bad_value"
  | "conflict"
  | "bad_position"
  | "no_seed"
  | "checksum"
  | "version"
  | "cut_off";

/** Suits. */
export type Suit =
  | "clubs"
  | "diamonds"
  | "hearts"
  | "spades";

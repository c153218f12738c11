/** Where and why a text was refused. What does not apply is null. */
export interface Place {
  /** From 1. */
  readonly line: number | null;
  /** From 1, in characters. */
  readonly column: number | null;
  /** An index into the string or bytes given; with `cut_off`, the length of the good part. */
  readonly offset: number | null;
  /** Which move of a record, from 1. */
  readonly moveNumber: number | null;
  /** The option or key at fault. */
  readonly key: string | null;
  /** The option that `key` contradicts. */
  readonly otherKey: string | null;
  /** A short, printable piece of the text at fault. */
  readonly word: string | null;
}

/** The library refused a call, and nothing has changed. */
export class CardrulesError extends Error implements Place {
  override readonly name: string = "CardrulesError";
  /** The status by name, such as "not_your_turn". Unlike `message`, it never changes. */
  readonly code: string;
  /** The status by number, as in C. */
  readonly status: number;
  readonly line: number | null = null;
  readonly column: number | null = null;
  readonly offset: number | null = null;
  readonly moveNumber: number | null = null;
  readonly key: string | null = null;
  readonly otherKey: string | null = null;
  readonly word: string | null = null;

  /** @internal */
  constructor(status: number, code: string, message: string, place: Partial<Place>) {
    super(message);
    this.code = code;
    this.status = status;
    Object.assign(this, place);
  }
}

/** A move that the rules forbid, whether it was applied or stood in a record. */
export class IllegalMove extends CardrulesError {
  override readonly name = "IllegalMove";
}

/** Text that cannot be read. */
export class ParseError extends CardrulesError {
  override readonly name = "ParseError";
}

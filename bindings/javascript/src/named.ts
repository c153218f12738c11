import { CR } from "./abi.js";

/** What cards and moves share: a number, and two ways to be written that both read back. */
export abstract class Named {
  /** As in C. */
  readonly number: number;
  /** The short form, such as "W4". `String` and `JSON.stringify` give it too. */
  readonly text: string;
  /** Such as "wild draw four". */
  readonly english: string;

  /** @internal */
  protected constructor(number: number, format: (style: number) => string) {
    this.number = number;
    this.text = format(CR.STYLE_SHORT);
    this.english = format(CR.STYLE_ENGLISH);
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }
}

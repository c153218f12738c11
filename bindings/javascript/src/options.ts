// The library's table of options, and their values as JavaScript has them.

import { CR, ENUMS, STRUCTS } from "./abi.js";
import { items, plainText, wrongType } from "./arguments.js";
import { Frame } from "./frame.js";
import type { Game, OptionType } from "./enums.js";
import { nameOf } from "./names.js";
import { c, readString } from "./native.js";
import { errorOf } from "./status.js";

/** A number or a word for a `number`, a boolean for a `switch`, an array for a `list`. */
export type OptionValue = number | boolean | string | readonly string[];

/** Options by name, as `hand_size` or `handSize`. Any value may also be given as its text. */
export type Options = Readonly<Record<string, OptionValue | undefined>>;

/** One row of a settings screen. What does not apply to its type is null. */
export interface Option {
  readonly name: string;
  readonly type: OptionType;
  readonly default: OptionValue;
  readonly help: string;
  /** The words it takes. In a list, one that ends in ":N" takes `min` to `max` for the N. */
  readonly choices: readonly string[];
  readonly min: number | null;
  readonly max: number | null;
  /** The most items of a list. */
  readonly maxItems: number | null;
  /** What joins the items of a list in text. */
  readonly separator: string | null;
}

const EMPTY_LIST = "none";
const MAX_LIST_ITEMS = 100;

/** @internal */
export function optionTable(game: Game): Option[] {
  const number = ENUMS.Game[game];
  return Array.from({ length: c.cr_option_count(number) }, (_, index) => {
    const row = Frame.open((frame) =>
      frame.struct(STRUCTS.option, (out) => c.cr_option_describe(number, index, out)),
    );
    const type = nameOf(ENUMS.OptionType, row.type);
    const separator = type === "list" ? readString(row.separator) : null;
    const choices = Object.freeze(readString(row.choices).split(",").filter(Boolean));
    const counted = type === "number" || choices.some((choice) => choice.endsWith(":N"));
    return Object.freeze({
      name: readString(row.name),
      type,
      default: readValue({ type, separator }, readString(row.default_value)),
      help: readString(row.help),
      choices,
      min: counted ? row.min : null,
      max: counted ? row.max : null,
      maxItems: type === "list" ? row.max_items : null,
      separator,
    });
  });
}

/** @internal */
export function readValue(option: Pick<Option, "type" | "separator">, text: string): OptionValue {
  switch (option.type) {
    case "number":
      return /^\d+$/.test(text) ? Number(text) : text;
    case "switch":
      return text === "on";
    case "choice":
      return text;
    case "list":
      return Object.freeze(text === EMPTY_LIST ? [] : text.split(option.separator ?? ","));
  }
}

/**
 * The options that are set, under the library's names.
 * @internal
 */
export function snakeCased(options: Record<string, unknown>): [string, unknown][] {
  return Object.entries(options)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => {
      if (!/^[\w-]{1,31}$/.test(key)) {
        throw errorOf(CR.ERR_UNKNOWN_KEY, "an option's name is one short word");
      }
      return [key.replace(/([a-z])([A-Z])/g, "$1_$2").toLowerCase(), value];
    });
}

/**
 * One `key=value`. A value can never spill into another field.
 * @internal
 */
export function writeField(key: string, value: unknown): string {
  const text = writeValue(key, value);
  if (/[=#\r\n]/.test(text) || text.trim() === "") {
    throw errorOf(CR.ERR_BAD_VALUE, `${key} needs a single value`, { key });
  }
  return `${key}=${text}`;
}

function writeValue(key: string, value: unknown): string {
  if (typeof value === "boolean") return value ? "on" : "off";
  if (typeof value === "string") return plainText(key, value);
  if (Number.isInteger(value)) return String(value);
  if (!Array.isArray(value)) throw wrongType(key, "an integer, boolean, string or array", value);
  const list = items(key, value, MAX_LIST_ITEMS).map((item) =>
    plainText(`an item of ${key}`, item),
  );
  return list.length === 0 ? EMPTY_LIST : list.join(separatorOf(key));
}

function separatorOf(key: string): string {
  const all = (Object.keys(ENUMS.Game) as Game[]).flatMap(optionTable);
  return all.find((option) => option.name === key)?.separator ?? ",";
}

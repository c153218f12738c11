// The library names options as its text does, as in `teams=on`. The form has words of its own.

import type { CardrulesError, Game } from "cardrules";

import { cardrules } from "../library";
import { capital, label, reasonOf } from "../words";

const SETTING = /\b(\w+)=(\w+)/g;
/** A name with an underscore, or one that stands where only an option's name can. */
const NAME = /\b[a-z]+(?:_[a-z]+)+\b|\bcustom\d\b|(?<=\bin |\boptions? |\boptions \w+ and )\w+/g;

export function optionLabel(name: string): string {
  return label(name.replace(/^custom(\d)$/, "custom card $1"));
}

function setting(name: string, value: string): string {
  const state = value === "on" || value === "off" ? `switched ${value}` : `set to ${label(value)}`;
  return `“${optionLabel(name)}” ${state}`;
}

/** A line of help or an error, with each option called by its label. */
export function inFormWords(game: Game, text: string): string {
  const options = cardrules.options(game);
  const settings = text.replace(SETTING, (_, name: string, value: string) => setting(name, value));
  return capital(
    settings.replace(NAME, (name) => (name in options ? `“${optionLabel(name)}”` : name)),
  );
}

export function faultWords(game: Game, fault: CardrulesError): string {
  const option = cardrules.options(game)[fault.key ?? ""];
  if (option?.type === "number" && fault.code !== "conflict") {
    const range = `${option.min ?? 0} to ${option.max ?? 0}`;
    return `“${optionLabel(option.name)}” takes a whole number from ${range}.`;
  }
  const reason = reasonOf(fault).replace(/^\w+(?= )/, (word) =>
    word === fault.key ? `“${optionLabel(word)}”` : word,
  );
  return `${inFormWords(game, reason)}.`;
}

/** The start of a bot's line of help. The rest is for programmers. */
export function botWords(game: Game, bot: string): string {
  return capital((cardrules.bots(game)[bot] ?? "").replace(/[;.].*/, "."));
}

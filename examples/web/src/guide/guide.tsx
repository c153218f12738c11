import type { Card, CardSymbol, Rules } from "cardrules";

import { CardArt } from "../art/card";
import { Dialog } from "../dialog";
import { cardrules } from "../library";
import { inFormWords, optionLabel } from "../lobby/form-words";
import { capital, itemWords, kindWords, label, title } from "../words";
import { stepsOf } from "./steps";

const EFFECTS: Partial<Record<CardSymbol, string>> = {
  skip: "The next player misses a turn.",
  reverse: "Play changes direction.",
  draw: "The next player draws that many cards, and misses a turn.",
  wild: "It goes on any card, and you name the colour.",
  swap: "You may swap hands with a player of your choice.",
  shuffle: "All hands are shuffled together and dealt out again.",
  skip_everyone: "You play again.",
  flip: "Every card turns over, and play goes on with the other side.",
  draw_color: "The next player draws until they get the colour that you name.",
  discard_all: "All your other cards of its colour go down with it.",
  reverse_draw: "Play changes direction, and whoever is now next draws.",
  roulette: "The next player names a colour, and draws until it turns up.",
  joker: "It stands for any card.",
  blank: "It counts for nothing.",
};

/** One card for each symbol that needs explaining. */
function Cards({ rules }: { rules: Rules }) {
  const deck = [...rules.deck, ...rules.deckBacks];
  const name = ({ color, english }: Card) => capital(english.replace(color ?? "", "").trim());
  return (
    <ul class="specials">
      {Object.entries(EFFECTS).map(([symbol, effect]) => {
        const card = deck.find((each) => each.symbol === symbol);
        return (
          card && (
            <li key={symbol}>
              <CardArt face={card} rules={rules} />
              <p>
                <b>{name(card)}.</b> {effect}
              </p>
            </li>
          )
        );
      })}
    </ul>
  );
}

function HouseRules({ rules }: { rules: Rules }) {
  const changed = Object.values(cardrules.options(rules.game)).filter(
    (row) => row.name !== "players" && String(rules.options[row.name]) !== String(row.default),
  );
  const words = (value: unknown) =>
    Array.isArray(value)
      ? (value as string[]).map(itemWords).join(", ")
      : label(typeof value === "boolean" ? (value ? "on" : "off") : String(value));
  if (changed.length === 0) return null;
  return (
    <>
      <h3>House rules</h3>
      {changed.map(({ name, help }) => (
        <p key={name}>
          <b>
            {optionLabel(name)}: {words(rules.options[name])}.
          </b>{" "}
          {inFormWords(rules.game, help)}
        </p>
      ))}
    </>
  );
}

export function Guide({ rules, onClose }: { rules: Rules; onClose: () => void }) {
  const kinds = new Set(rules.claims.flatMap((move) => move.claim?.kind ?? []));
  return (
    <Dialog class="guide" title={`How to play ${title(rules.game)}`} onClose={onClose}>
      {stepsOf(rules).map((step) => (
        <p key={step}>{step}</p>
      ))}
      {kinds.size > 0 && <p>From the weakest claim up: {[...kinds].map(kindWords).join(", ")}.</p>}
      <Cards rules={rules} />
      <HouseRules rules={rules} />
    </Dialog>
  );
}

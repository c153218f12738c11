// Hundreds of claims, brought down to a short list by kind, by rank or by typing.

import { CardrulesError, type ClaimKind, type LiarsPokerState, type Move } from "cardrules";
import { useMemo, useState } from "preact/hooks";

import { CardRow } from "../art/card";
import type { Client } from "../game/client";
import { ME } from "../game/setup";
import { capital, label, rankLetter } from "../words";
import { Dialog } from "./dialog";
import { rove } from "./keyboard";
import { ClaimCards, OddsBar } from "./poker-centre";

const LIKELIEST = 12;
/** A kind with more claims than this is split by rank. */
const MAX_UNSPLIT = 16;
const MAX_FOUND = 40;

function distinct<T>(values: T[]): T[] {
  return [...new Set(values)];
}

/** The claim that the library reads the text as, or else the claims whose words it starts. */
function search(text: string, view: LiarsPokerState, legal: Move[]): Move[] {
  const typed = text.toLowerCase().split(/\s+/);
  const alike = legal.filter((move) => {
    const words = `${move.english} ${move.text}`.toLowerCase().split(" ");
    return typed.every((start) => words.some((word) => word.startsWith(start)));
  });
  try {
    const exact = view.rules.move(text);
    return legal.includes(exact) ? distinct([exact, ...alike]) : alike;
  } catch (error) {
    if (error instanceof CardrulesError) return alike;
    throw error;
  }
}

interface ChipsProps<T> {
  name: string;
  values: T[];
  chosen: T | undefined;
  text: (value: T) => string;
  onChoose: (value: T) => void;
}

function Chips<T>({ name, values, chosen, text, onChoose }: ChipsProps<T>) {
  return (
    <div class="chips" role="toolbar" aria-label={name} onKeyDown={rove}>
      {values.map((value) => (
        <button
          key={value}
          type="button"
          tabIndex={value === (chosen ?? values[0]) ? 0 : -1}
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          {text(value)}
        </button>
      ))}
    </div>
  );
}

interface PickerProps {
  client: Client;
  view: LiarsPokerState;
  onClose: () => void;
}

export function ClaimPicker({ client, view, onClose }: PickerProps) {
  const legal = client.movesOf("claim");
  const odds = useMemo(() => view.odds(), [view]);
  const chance = (move: Move) => odds[move.number] ?? 0;
  const [kind, setKind] = useState<ClaimKind | "likeliest">("likeliest");
  const [rank, setRank] = useState(0);
  const [text, setText] = useState("");
  const [picked, setPicked] = useState<Move>();

  const ofKind = legal.filter((move) => move.claim?.kind === kind);
  const ranks = distinct(ofKind.map((move) => move.claim?.rank ?? 0));
  const split = text.trim() === "" && ofKind.length > MAX_UNSPLIT;
  const shownRank = ranks.includes(rank) ? rank : ranks[0];
  const listed = text.trim()
    ? search(text.trim(), view, legal).slice(0, MAX_FOUND)
    : kind === "likeliest"
      ? legal.toSorted((a, b) => chance(b) - chance(a)).slice(0, LIKELIEST)
      : ofKind.filter((move) => !split || move.claim?.rank === shownRank);
  const choice = picked && listed.includes(picked) ? picked : listed[0];
  const standing = view.claims.at(-1);

  const submit = (event: Event) => {
    event.preventDefault();
    if (!choice) return;
    client.play(choice);
    onClose();
  };
  return (
    <Dialog
      class="picker"
      title={standing ? `Beat ${standing.move.english}` : "Open the bidding"}
      onClose={onClose}
      footer={
        <button class="primary" form="claim" disabled={!choice}>
          Claim {choice?.english}
        </button>
      }
    >
      <form id="claim" onSubmit={submit}>
        <CardRow faces={view.hand(ME)} rules={view.rules} />
        {view.common.length > 0 && (
          <div class="common">
            <p class="eyebrow">Common cards</p>
            <CardRow faces={view.common} rules={view.rules} />
          </div>
        )}
        <input
          type="search"
          aria-label="Find a claim"
          placeholder={`Search ${legal.length} claims: “kings”, “5-9”, “QQQ”`}
          autocomplete="off"
          autofocus={matchMedia("(pointer: fine)").matches}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setPicked(undefined);
          }}
        />
        <Chips
          name="Kind of claim"
          values={["likeliest" as const, ...distinct(legal.flatMap((m) => m.claim?.kind ?? []))]}
          chosen={text.trim() ? undefined : kind}
          text={label}
          onChoose={(value) => {
            setKind(value);
            setText("");
          }}
        />
        {split && (
          <Chips
            name="Rank"
            values={ranks}
            chosen={shownRank}
            text={rankLetter}
            onChoose={setRank}
          />
        )}
        <div class="claims" role="radiogroup" aria-label="Claims, with their odds">
          {listed.map((move) => (
            <label key={move}>
              <input
                type="radio"
                name="claim"
                class="unseen"
                value={move.text}
                checked={move === choice}
                onChange={() => setPicked(move)}
              />
              <ClaimCards claim={move} rules={view.rules} />
              <span class="words">{capital(move.english)}</span>
              <OddsBar chance={chance(move)} />
            </label>
          ))}
          {listed.length === 0 && <p>None of the claims open to you is like that.</p>}
        </div>
      </form>
    </Dialog>
  );
}

// Hundreds of claims, brought down to a short list by kind, by rank or by typing.

import type { ClaimKind, LiarsPokerState, Move } from "cardrules";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { CardRow } from "../art/card";
import { Dialog } from "../dialog";
import type { Client } from "../game/client";
import { ME } from "../game/setup";
import { capital, kindWords, rankLetter } from "../words";
import { search } from "./claim-search";
import { rove } from "./keyboard";
import { ClaimCards, OddsBar } from "./poker-centre";

const LIKELIEST = 12;
/** A kind with more claims than this is split by rank. */
const MAX_UNSPLIT = 16;

function distinct<T>(values: T[]): T[] {
  return [...new Set(values)];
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
  const hint = client.hint.value ?? undefined;
  const [kind, setKind] = useState<ClaimKind | "likeliest">(hint?.claim?.kind ?? "likeliest");
  const [rank, setRank] = useState(hint?.claim?.rank ?? 0);
  const [text, setText] = useState("");
  const [picked, setPicked] = useState(hint);
  const list = useRef<HTMLDivElement>(null);

  const ofKind = legal.filter((move) => move.claim?.kind === kind);
  const ranks = distinct(ofKind.map((move) => move.claim?.rank ?? 0));
  const split = text.trim() === "" && ofKind.length > MAX_UNSPLIT;
  const shownRank = ranks.includes(rank) ? rank : ranks[0];
  const found = text.trim() ? search(text.trim(), view, legal) : null;
  const listed = found
    ? found.claims
    : kind === "likeliest"
      ? legal.toSorted((a, b) => chance(b) - chance(a)).slice(0, LIKELIEST)
      : ofKind.filter((move) => !split || move.claim?.rank === shownRank);
  // Nothing is chosen for the person, so Enter never makes a claim that they did not name.
  const choice = picked && listed.includes(picked) ? picked : found?.named;
  const standing = view.claims.at(-1);
  useLayoutEffect(() => {
    const rows = list.current;
    const row = rows?.querySelector("label:has(:checked)") ?? rows?.firstElementChild;
    row?.scrollIntoView({ block: "nearest" });
  }, [choice, text, kind, rank]);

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
          {choice ? `Claim ${choice.english}` : "Choose a claim"}
        </button>
      }
    >
      <form id="claim" onSubmit={submit}>
        <div class="known">
          <CardRow faces={view.hand(ME)} rules={view.rules} />
          {view.common.length > 0 && (
            <>
              <p class="eyebrow">Common</p>
              <CardRow faces={view.common} rules={view.rules} />
            </>
          )}
        </div>
        <input
          type="search"
          aria-label="Find a claim"
          placeholder={`Search ${legal.length} claims: “three kings”, “5-9”`}
          autocomplete="off"
          autofocus={matchMedia("(pointer: fine)").matches}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setPicked(undefined);
          }}
        />
        <p class="note" role="status">
          {found?.note}
        </p>
        <Chips
          name="Kind of claim"
          values={["likeliest" as const, ...distinct(legal.flatMap((m) => m.claim?.kind ?? []))]}
          chosen={text.trim() ? undefined : kind}
          text={(value) => capital(value === "likeliest" ? value : kindWords(value))}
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
        <div ref={list} class="claims" role="radiogroup" aria-label="Claims, with their odds">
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
        </div>
      </form>
    </Dialog>
  );
}

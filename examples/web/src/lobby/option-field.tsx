// A control for any row of the library's option table, chosen by the row's type.

import type { Game, Option, OptionValue } from "cardrules";
import { useState } from "preact/hooks";

import { itemWords, label } from "../words";
import { inFormWords, optionLabel } from "./form-words";

export interface FieldProps {
  option: Option;
  value: OptionValue;
  onChange: (value: OptionValue) => void;
}

/** Up to this many numbers are offered as a menu rather than typed. */
const MAX_MENU = 30;

export function OptionField(props: FieldProps & { game: Game; faulty: boolean }) {
  const { game, option, faulty } = props;
  return (
    <div class={`field ${option.type} ${faulty ? "faulty" : ""}`}>
      <div>
        <label for={option.name}>{optionLabel(option.name)}</label>
        <p id={`${option.name}-help`}>{inFormWords(game, option.help)}</p>
      </div>
      {option.type === "list" ? <ListEditor {...props} /> : <Control {...props} />}
    </div>
  );
}

function range({ min, max }: Option): string[] {
  if (min === null || max === null) return [];
  return Array.from({ length: max - min + 1 }, (_, index) => String(min + index));
}

function Control({ option, value, onChange }: FieldProps) {
  const common = { id: option.name, "aria-describedby": `${option.name}-help` };
  if (option.type === "switch") {
    return (
      <input
        {...common}
        type="checkbox"
        role="switch"
        checked={value === true}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    );
  }
  if (option.type === "number" && Number(option.max) - Number(option.min) > MAX_MENU) {
    // An input of type "number" would change under the mouse wheel.
    return (
      <input
        {...common}
        type="text"
        inputMode="numeric"
        value={String(value)}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    );
  }
  const choices = [...option.choices, ...range(option)];
  return (
    <select {...common} value={String(value)} onChange={(e) => onChange(e.currentTarget.value)}>
      {choices.map((choice) => (
        <option key={choice} value={choice}>
          {label(choice)}
        </option>
      ))}
    </select>
  );
}

export function ListEditor({ option, value, onChange }: FieldProps) {
  const items = typeof value === "object" ? value : [];
  const add = (choice: string) =>
    onChange([...items, choice.replace(/:N$/, `:${option.min ?? 1}`)]);
  return (
    <div class="list-editor" data-repeatable>
      <ol>
        {items.map((item, index) => {
          const [, stem, count] = /^(.*:)(\d+)$/.exec(item) ?? [];
          const words = itemWords(stem ? `${stem}N` : item).replace(" …", "");
          return (
            <li key={index}>
              <span>{words}</span>
              {stem && (
                <select
                  aria-label={`How many: ${words}`}
                  value={count}
                  onChange={(e) => onChange(items.with(index, stem + e.currentTarget.value))}
                >
                  {range(option).map((number) => (
                    <option key={number}>{number}</option>
                  ))}
                </select>
              )}
              <button
                type="button"
                class="icon"
                aria-label={`Move up: ${words}`}
                disabled={index === 0}
                onClick={() => onChange(items.toSpliced(index, 1).toSpliced(index - 1, 0, item))}
              >
                ↑
              </button>
              <button
                type="button"
                class="icon"
                aria-label={`Remove: ${words}`}
                onClick={() => onChange(items.toSpliced(index, 1))}
              >
                ×
              </button>
            </li>
          );
        })}
      </ol>
      {items.length < Number(option.maxItems) && <Adder option={option} onAdd={add} />}
    </div>
  );
}

/** Arrow keys change a closed menu at once, so adding takes a button of its own. */
function Adder({ option, onAdd }: { option: Option; onAdd: (choice: string) => void }) {
  const [choice, setChoice] = useState("");
  return (
    <div class="adder">
      <select
        id={option.name}
        aria-label={`What to add to ${optionLabel(option.name)}`}
        value={choice}
        onChange={(event) => setChoice(event.currentTarget.value)}
      >
        <option value="">Choose…</option>
        {option.choices.map((each) => (
          <option key={each} value={each}>
            {itemWords(each)}
          </option>
        ))}
      </select>
      <button
        type="button"
        aria-label={`Add to ${optionLabel(option.name)}`}
        disabled={choice === ""}
        onClick={() => onAdd(choice)}
      >
        Add
      </button>
    </div>
  );
}

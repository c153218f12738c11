import type { Game, Option, OptionValue } from "cardrules";
import { useLayoutEffect, useState } from "preact/hooks";

import { customOption, faultOf, type Pace, PACES, type Setup } from "../game/setup";
import { type Edit, editSetup, onChangedElsewhere, storedSetup } from "../game/storage";
import { cardrules } from "../library";
import { capital, title } from "../words";
import { CustomCard } from "./custom-card";
import { faultWords } from "./form-words";
import { OptionField } from "./option-field";
import { type Preset, presetsOf } from "./presets";
import { Seating } from "./seating";

/** These allow moves that only a host makes, and this table's host never makes them. */
const NOT_OFFERED = ["late_join", "referee"];

interface SettingsProps {
  game: Game;
  onBack: () => void;
  onStart: (setup: Setup) => void;
}

export function Settings({ game, onBack, onStart }: SettingsProps) {
  const [setup, setSetup] = useState(() => storedSetup(game));
  const fault = faultOf(setup);
  useLayoutEffect(() => onChangedElsewhere(game, () => setSetup(storedSetup(game))), [game]);

  const change = (edit: Edit) => setSetup(editSetup(game, edit));
  const setOptions = (options: Setup["options"]) =>
    change((old) => ({ options: { ...old.options, ...options } }));
  const field = (option: Option) => ({
    game,
    option,
    value: setup.options[option.name] ?? option.default,
    faulty: fault?.key === option.name || fault?.otherKey === option.name,
    onChange: (value: OptionValue) => setOptions({ [option.name]: value }),
  });
  const table = Object.values(cardrules.options(game)).filter(
    ({ name }) => !NOT_OFFERED.includes(name),
  );
  const seats = table.find((option) => option.name === "players");
  const rules = cardrules.rules(game);
  const customs = table.flatMap((option) => {
    const card = rules.deck.find((each) => customOption(each) === option.name);
    return card ? [{ option, card }] : [];
  });
  const others = table.filter(
    (row) => row !== seats && !customs.some(({ option }) => option === row),
  );
  const players = Number(seats && field(seats).value);
  const isInUse = ({ options }: Preset) =>
    table.every(
      (row) => !(row.name in options) || String(options[row.name]) === String(field(row).value),
    );

  const submit = (event: Event) => {
    event.preventDefault();
    if (!fault) onStart(setup);
  };
  return (
    <main class="settings">
      <form onSubmit={submit} noValidate>
        <header>
          <p class="eyebrow">Settings</p>
          <h1>{title(game)}</h1>
          <p>New rules wait for the next game. Everything else also changes a game under way.</p>
          <div class="chips" role="group" aria-label="Presets">
            {presetsOf(game).map((preset) => (
              <button
                key={preset.name}
                type="button"
                aria-pressed={isInUse(preset)}
                onClick={() => setOptions(preset.options)}
              >
                {preset.name}
              </button>
            ))}
          </div>
        </header>
        <div class="columns">
          <section class="panel">
            <h2>The table</h2>
            {seats && <OptionField {...field(seats)} />}
            <div class="field">
              <div>
                <label for="pace">Pace</label>
                <p>How fast the cards and the bots move.</p>
              </div>
              <select
                id="pace"
                value={setup.pace}
                onChange={({ currentTarget: { value } }) => change(() => ({ pace: value as Pace }))}
              >
                {Object.keys(PACES).map((pace) => (
                  <option key={pace} value={pace}>
                    {capital(pace)}
                  </option>
                ))}
              </select>
            </div>
            <Seating setup={setup} players={players} onChange={change} />
          </section>
          <section class="panel rules">
            <h2>House rules</h2>
            {others.map((option) => (
              <OptionField key={option.name} {...field(option)} />
            ))}
          </section>
          {customs.length > 0 && (
            <section class="panel">
              <h2>Custom cards</h2>
              {customs.map(({ option, card }) => (
                <CustomCard
                  key={option.name}
                  {...field(option)}
                  card={card}
                  rules={rules}
                  dare={setup.dares[option.name] ?? ""}
                  onDare={(text) =>
                    change((old) => ({ dares: { ...old.dares, [option.name]: text } }))
                  }
                />
              ))}
            </section>
          )}
        </div>
        <footer>
          <p class="problem" role="alert">
            {fault && faultWords(game, fault)}
          </p>
          <button type="button" onClick={onBack}>
            Back
          </button>
          <button class="primary" disabled={fault !== null}>
            Start the game
          </button>
        </footer>
      </form>
    </main>
  );
}

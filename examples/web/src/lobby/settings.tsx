import { CardrulesError, type Game, type Option, type OptionValue } from "cardrules";
import { useLayoutEffect, useState } from "preact/hooks";

import { customOption, type Pace, PACES, rulesOf, type Setup } from "../game/setup";
import { storedSetup, storeSetup } from "../game/storage";
import { cardrules } from "../library";
import { capital, title } from "../words";
import { CustomCard } from "./custom-card";
import { OptionField } from "./option-field";
import { Seating } from "./seating";

/** Sets of options to start from, as the library's text. */
const PRESETS: Partial<Record<Game, Record<string, string>>> = {
  uno: {
    Standard: "uno",
    "One round": "uno target=0",
    Party: "uno stacking=same seven_zero=on jump_in=on",
  },
  liars_poker: { Standard: "liars_poker", Short: "liars_poker cards=3", Blef: "blef" },
};

/** These allow moves that only a host makes, and this table's host never makes them. */
const NOT_OFFERED = ["late_join", "referee"];

function faultOf(setup: Setup): CardrulesError | null {
  try {
    rulesOf(setup);
    return null;
  } catch (error) {
    if (error instanceof CardrulesError) return error;
    throw error;
  }
}

interface SettingsProps {
  game: Game;
  onBack: () => void;
  onStart: (setup: Setup) => void;
}

export function Settings({ game, onBack, onStart }: SettingsProps) {
  const [setup, setSetup] = useState(() => storedSetup(game));
  const fault = faultOf(setup);
  useLayoutEffect(() => {
    if (!faultOf(setup)) storeSetup(setup);
  }, [setup]);

  const change = (part: Partial<Setup>) => setSetup((old) => ({ ...old, ...part }));
  const field = (option: Option) => ({
    option,
    value: setup.options[option.name] ?? option.default,
    faulty: fault?.key === option.name || fault?.otherKey === option.name,
    onChange: (value: OptionValue) =>
      change({ options: { ...setup.options, [option.name]: value } }),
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
  const preset = (text: string) => {
    const { options } = cardrules.rules(text);
    const picked = Object.entries(options).filter(([name]) =>
      others.some((row) => row.name === name),
    );
    change({ options: { ...setup.options, ...Object.fromEntries(picked) } });
  };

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
                onChange={(event) => change({ pace: event.currentTarget.value as Pace })}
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
            <div class="chips">
              <p>Start from</p>
              {Object.entries(PRESETS[game] ?? { Standard: game }).map(([name, text]) => (
                <button key={name} type="button" onClick={() => preset(text)}>
                  {name}
                </button>
              ))}
            </div>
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
                  onDare={(text) => change({ dares: { ...setup.dares, [option.name]: text } })}
                />
              ))}
            </section>
          )}
        </div>
        <footer>
          <p class="problem" role="alert">
            {fault?.message}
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

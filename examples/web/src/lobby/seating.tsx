import { Avatar } from "../art/avatar";
import { offeredBots } from "../game/bots";
import { botAt, MAX_NAME, ME, seatNames, type Setup, usualName } from "../game/setup";
import type { Edit } from "../game/storage";
import { capital } from "../words";
import { botWords } from "./form-words";

interface SeatingProps {
  setup: Setup;
  players: number;
  onChange: (edit: Edit) => void;
}

export function Seating({ setup, players, onChange }: SeatingProps) {
  const names = seatNames(setup, players);
  // Stored settings may name a bot that is not one of the levels.
  const seated = names.map((_, seat) => botAt(setup, seat));
  const bots = [...new Set([...offeredBots(setup.game), ...seated])];
  return (
    <>
      <ol class="seating">
        {names.map((name, seat) => (
          <li key={seat}>
            <Avatar seat={seat} name={name} />
            <input
              type="text"
              dir="auto"
              aria-label={seat === ME ? "Your name" : `Name of opponent ${seat}`}
              maxLength={MAX_NAME}
              placeholder={usualName(seat)}
              value={setup.names[seat] ?? ""}
              onInput={({ currentTarget: { value } }) =>
                onChange((old) => ({ names: { ...old.names, [seat]: value } }))
              }
            />
            {seat !== ME && (
              <select
                aria-label={`Bot of opponent ${seat}`}
                value={botAt(setup, seat)}
                onChange={({ currentTarget: { value } }) =>
                  onChange((old) => ({ bots: { ...old.bots, [seat]: value } }))
                }
              >
                {bots.map((bot) => (
                  <option key={bot} value={bot}>
                    {capital(bot)}
                  </option>
                ))}
              </select>
            )}
          </li>
        ))}
      </ol>
      <dl class="bot-help">
        {bots.map((bot) => (
          <div key={bot}>
            <dt>{capital(bot)}</dt>
            <dd>{botWords(setup.game, bot)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

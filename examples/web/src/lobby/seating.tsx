import { Avatar } from "../art/avatar";
import { botAt, MAX_NAME, ME, seatNames, type Setup, usualName } from "../game/setup";
import { cardrules } from "../library";
import { capital } from "../words";

interface SeatingProps {
  setup: Setup;
  players: number;
  onChange: (change: Partial<Setup>) => void;
}

export function Seating({ setup, players, onChange }: SeatingProps) {
  const bots = Object.entries(cardrules.bots(setup.game));
  return (
    <>
      <ol class="seating">
        {seatNames(setup, players).map((name, seat) => (
          <li key={seat}>
            <Avatar seat={seat} name={name} />
            <input
              type="text"
              aria-label={seat === ME ? "Your name" : `Name of opponent ${seat}`}
              maxLength={MAX_NAME}
              placeholder={usualName(seat)}
              value={setup.names[seat] ?? ""}
              onInput={(e) =>
                onChange({ names: { ...setup.names, [seat]: e.currentTarget.value } })
              }
            />
            {seat !== ME && (
              <select
                aria-label={`Bot of opponent ${seat}`}
                value={botAt(setup, seat)}
                onChange={(e) =>
                  onChange({ bots: { ...setup.bots, [seat]: e.currentTarget.value } })
                }
              >
                {bots.map(([bot]) => (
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
        {bots.map(([bot, help]) => (
          <div key={bot}>
            <dt>{capital(bot)}</dt>
            <dd>{capital(help)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

import type { State } from "cardrules";

import { Avatar } from "../art/avatar";
import type { Client } from "../game/client";
import type { Entry } from "../game/journal";
import { Dialog } from "./dialog";

function cell({ family }: State, entry: Entry | undefined): string {
  if (!entry?.change) return "·";
  if (family === "liars_poker" && entry.total === 0) return "Out";
  return entry.change > 0 ? `+${entry.change}` : `−${-entry.change}`;
}

function goal({ family, rules: { options } }: State): string {
  if (family === "liars_poker") return "The cards each seat is due. The last seat in wins.";
  if (options.places === true)
    return "One round: the first out wins, and the rest play for places.";
  if (options.target === 0) return "One round: whoever goes out wins.";
  const target = String(options.target);
  return options.scoring === "lowest"
    ? `The lowest total wins, once one reaches ${target}.`
    : `The first to ${target} wins.`;
}

export function ScoreSheet({ client, onClose }: { client: Client; onClose: () => void }) {
  const view = client.view.value;
  const rounds = client.journal.value.rounds.filter((round) => round.entries.length > 0);
  return (
    <Dialog class="sheet" title="Score sheet" onClose={onClose}>
      <table>
        <caption>{goal(view)}</caption>
        <thead>
          <tr>
            <th scope="col">Round</th>
            {client.names.map((name, seat) => (
              <th key={seat} scope="col">
                <Avatar seat={seat} name={name} />
                <bdi>{name}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map(({ number, entries }) => (
            <tr key={number}>
              <th scope="row">{number}</th>
              {client.names.map((_, seat) => (
                <td key={seat}>
                  {cell(
                    view,
                    entries.find((entry) => entry.seat === seat),
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{view.family === "uno" ? "Total" : "Cards"}</th>
            {client.scene.value.seats.map(({ tally, out }, seat) => (
              <td key={seat} class={view.winners.includes(seat) ? "winner" : ""}>
                {out ? "Out" : tally}
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
    </Dialog>
  );
}

import type { State } from "cardrules";

import { Avatar } from "../art/avatar";
import { Dialog } from "../dialog";
import type { Client } from "../game/client";
import type { Entry } from "../game/journal";
import { goal } from "../guide/steps";

function cell({ family }: State, entry: Entry | undefined): string {
  if (!entry?.change) return "·";
  if (family === "liars_poker" && entry.total === 0) return "Out";
  return entry.change > 0 ? `+${entry.change}` : `−${-entry.change}`;
}

export function ScoreSheet({ client, onClose }: { client: Client; onClose: () => void }) {
  const view = client.view.value;
  const rounds = client.journal.value.rounds.filter((round) => round.entries.length > 0);
  return (
    <Dialog class="sheet" title="Score sheet" onClose={onClose}>
      <table>
        <caption>
          {view.family === "liars_poker" && "The cards that each player is due. "}
          {goal(view.rules)}
        </caption>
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

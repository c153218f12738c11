import { seatHue } from "../art/avatar";
import type { Client } from "../game/client";

/** What has happened, newest at the foot. A screen reader hears each line as it comes. */
export function Log({ client }: { client: Client }) {
  return (
    <div class="log" role="log" aria-label="What has happened" tabIndex={0}>
      <ol>
        {client.journal.value.lines.map(({ id, text, seat }) => (
          <li key={id} style={seat === null ? undefined : seatHue(seat)}>
            {text}
          </li>
        ))}
      </ol>
    </div>
  );
}

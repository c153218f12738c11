import type { Client } from "../game/client";
import { ME } from "../game/setup";
import { callTime } from "../game/timing";
import { hintClass } from "./hint";

/** Calling UNO and catching. The buttons keep their places, so that a hand can be ready. */
export function Races({ client }: { client: Client }) {
  const [call] = client.movesOf("uno");
  const [arrest] = client.movesOf("catch");
  // A call before the card is no race.
  const exposed = client.scene.value.seats[ME]?.exposed;
  const reminder = exposed
    ? "One card left: press U to call UNO."
    : "Two cards left: you may press U to call UNO before you play.";
  const running = call && exposed && !client.busy.value && !client.waiting.value;
  const announced = call ? reminder : arrest ? "Press C to catch." : "";
  if (client.view.value.rules.options.uno_call === "auto") return null;
  return (
    <>
      <button
        class={`race catch ${hintClass(client, arrest)}`}
        disabled={!arrest}
        aria-keyshortcuts="C"
        aria-label={arrest && `Catch ${client.name(arrest.seat)}`}
        onClick={() => arrest && client.play(arrest)}
      >
        Catch <kbd aria-hidden="true">C</kbd>
      </button>
      <button
        class={`race call ${running ? "running" : ""} ${hintClass(client, call)}`}
        style={`--time: ${callTime(client.setup)}ms`}
        disabled={!call}
        aria-keyshortcuts="U"
        onClick={() => call && client.play(call)}
      >
        UNO! <kbd aria-hidden="true">U</kbd>
      </button>
      <span class="unseen" role="alert">
        {client.settled.value ? announced : ""}
      </span>
    </>
  );
}

import type { MoveKind, UnoState } from "cardrules";

import { Emblem } from "../art/shapes";
import type { Client } from "../game/client";
import { callTime } from "../game/host";
import { customOption, ME } from "../game/setup";
import { capital } from "../words";
import { MoveButton, Prompt, Thinking } from "./prompt";

function question(client: Client, view: UnoState) {
  const canPlay = client.movesOf("card").length > 0;
  const player = <bdi>{client.name(view.player)}</bdi>;
  if (view.phase === "dare") {
    const dare = client.setup.dares[customOption(view.top)]?.trim() ?? "";
    const dared = view.turn === ME ? "you" : <bdi>{client.name(view.turn)}</bdi>;
    return (
      <>
        A dare from {player} for {dared}: <q>{dare || "Do as the table agreed."}</q>
      </>
    );
  }
  if (view.turn !== ME) {
    return canPlay ? "You hold the same card. Jump in!" : <Thinking client={client} />;
  }
  const drawn = view.drawn?.english ?? "";
  switch (view.phase) {
    case "drawn":
      return `You drew ${drawn}${canPlay ? ". Play it?" : ", which you cannot play."}`;
    case "more":
      return canPlay
        ? "Play another card of that number, or end your turn."
        : "You have no other card of that number.";
    case "target":
      return `Choose a player for your ${view.top?.english ?? "card"}.`;
    case "color":
      return "Name the colour.";
    case "respond":
      if (client.movesOf("challenge").length === 0) {
        return `You owe ${view.pending} cards${canPlay ? ", unless you stack one on top" : ""}.`;
      }
      return (
        <>
          Challenge if you think that {player} held a {view.priorColor} card.
        </>
      );
    default:
      return canPlay ? "Your turn. Play a card." : "Your turn. Nothing fits.";
  }
}

export function UnoPrompt({ client, view }: { client: Client; view: UnoState }) {
  const one = (kind: MoveKind) => ({ client, move: client.movesOf(kind)[0] });
  const usual = client.movesOf("card").length > 0 ? "" : "primary";
  return (
    <Prompt client={client} text={question(client, view)}>
      {client.movesOf("color").map((move) => (
        <MoveButton key={move} client={client} move={move} class={`color ${move.color ?? ""}`}>
          {move.color && <Emblem of={move.color} />} {capital(move.english)}
        </MoveButton>
      ))}
      {client.movesOf("target").map((move) => (
        <MoveButton key={move} client={client} move={move}>
          <bdi>{client.name(move.seat)}</bdi>
        </MoveButton>
      ))}
      <MoveButton {...one("draw")} class={usual} shortcut="D">
        Draw
      </MoveButton>
      <MoveButton {...one("pass")} class={view.phase === "target" ? "" : usual} shortcut="P">
        {view.phase === "target" ? "Keep my hand" : "Pass"}
      </MoveButton>
      <MoveButton {...one("accept")} class={usual} shortcut="D">
        Draw {view.pending}
      </MoveButton>
      <MoveButton {...one("challenge")} class="danger" shortcut="X">
        Challenge
      </MoveButton>
      <MoveButton {...one("done")} class="primary">
        {view.phase === "more" ? "End turn" : "Done it"}
      </MoveButton>
      <MoveButton {...one("forfeit")}>Forfeit and draw</MoveButton>
    </Prompt>
  );
}

/** The two races. They keep their places, so that a hand can be ready over them. */
export function UnoCalls({ client }: { client: Client }) {
  const [call] = client.movesOf("uno");
  const [arrest] = client.movesOf("catch");
  // A call before the card is no race.
  const exposed = client.scene.value.seats[ME]?.exposed;
  const reminder = exposed
    ? "One card left: press U to call UNO."
    : "Two cards left: you may press U to call UNO before you play.";
  const running = call && exposed && !client.busy.value && !client.waiting.value;
  if (client.view.value.rules.options.uno_call === "auto") return null;
  return (
    <div class="calls">
      <button
        class="catch"
        disabled={!arrest}
        aria-keyshortcuts="C"
        aria-label={arrest && `Catch ${client.name(arrest.seat)}`}
        onClick={() => arrest && client.play(arrest)}
      >
        Catch <kbd aria-hidden="true">C</kbd>
      </button>
      <button
        class={`call ${running ? "running" : ""}`}
        style={`--time: ${callTime(client.setup)}ms`}
        disabled={!call}
        aria-keyshortcuts="U"
        onClick={() => call && client.play(call)}
      >
        UNO! <kbd aria-hidden="true">U</kbd>
      </button>
      <span class="unseen" role="alert">
        {call ? reminder : arrest ? "Press C to catch." : ""}
      </span>
    </div>
  );
}

import type { MoveKind, UnoState } from "cardrules";

import { Emblem } from "../art/shapes";
import type { Client } from "../game/client";
import { customOption, ME } from "../game/setup";
import { capital, counted } from "../words";
import { MoveButton, Prompt, SkipButton, Thinking } from "./prompt";

function question(client: Client, view: UnoState) {
  const canPlay = client.movesOf("card").length > 0;
  const player = <bdi>{client.name(view.player)}</bdi>;
  if (view.phase === "dare") {
    const dare = client.setup.dares[customOption(view.top)]?.trim() ?? "";
    const dared = view.turn === ME ? "you" : <bdi>{client.name(view.turn)}</bdi>;
    return (
      <>
        A dare from {player} for {dared}: <q dir="auto">{dare || "Do as the table agreed."}</q>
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
      return view.top?.symbol === "roulette"
        ? "Name a colour. You draw until it turns up."
        : "Name the colour.";
    case "respond":
      if (client.movesOf("challenge").length === 0) {
        const stack = canPlay ? ", unless you stack one on top" : "";
        return `You owe ${counted(view.pending, "card")}${stack}.`;
      }
      return (
        <>
          Challenge if you think that {player} could have played {view.priorColor}.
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
        Draw {view.pending || `until ${view.color ?? ""}`}
      </MoveButton>
      <MoveButton {...one("challenge")} class="danger" shortcut="X">
        Challenge
      </MoveButton>
      <MoveButton {...one("done")} class="primary">
        {view.phase === "more" ? "End turn" : "Done it"}
      </MoveButton>
      <MoveButton {...one("forfeit")}>Forfeit and draw</MoveButton>
      <SkipButton client={client} />
    </Prompt>
  );
}

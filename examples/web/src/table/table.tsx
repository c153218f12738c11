import { useLayoutEffect, useState } from "preact/hooks";

import { Dialog } from "../dialog";
import type { Client } from "../game/client";
import { ME } from "../game/setup";
import { Guide } from "../guide/guide";
import { title } from "../words";
import { OtherHands, Turned } from "./backs";
import { ClaimPicker } from "./claim-picker";
import { Flights } from "./flights";
import { useFocus } from "./focus";
import { GlimpseDialog } from "./glimpse";
import { Hand } from "./hand";
import { HintButton } from "./hint";
import { useShortcuts } from "./keyboard";
import { Log } from "./log";
import { PokerCentre } from "./poker-centre";
import { PokerPrompt } from "./poker-prompt";
import { Prompt } from "./prompt";
import { Races } from "./races";
import { headline, Onward, Result } from "./result";
import { ScoreSheet } from "./score-sheet";
import { LastClaim, Nameplate, Opponents } from "./seats";
import { UnoCentre } from "./uno-centre";
import { UnoPrompt } from "./uno-prompt";

type Overlay = "sheet" | "log" | "guide" | "hands" | "picker";

/** The bots wait while the table is covered, hidden or left. */
function usePresence(client: Client, covered: boolean): void {
  useLayoutEffect(() => {
    const look = () => (client.away.value = covered || document.hidden);
    look();
    document.addEventListener("visibilitychange", look);
    return () => {
      document.removeEventListener("visibilitychange", look);
      client.away.value = true;
    };
  }, [client, covered]);
}

function Opened(props: { overlay: Overlay; client: Client; onClose: () => void }) {
  const view = props.client.view.value;
  switch (props.overlay) {
    case "sheet":
      return <ScoreSheet {...props} />;
    case "guide":
      return <Guide rules={view.rules} onClose={props.onClose} />;
    case "hands":
      return <OtherHands {...props} />;
    case "picker":
      return view.family === "liars_poker" ? <ClaimPicker {...props} view={view} /> : null;
    case "log":
      return (
        <Dialog class="history" title="Log" onClose={props.onClose}>
          <Log client={props.client} />
        </Dialog>
      );
  }
}

interface TableProps {
  client: Client;
  onMenu: () => void;
  onRematch: () => void;
}

export function Table({ client, onMenu, onRematch }: TableProps) {
  const view = client.view.value;
  const { round, side } = client.scene.value;
  const glimpse = client.glimpse.value;
  const [overlay, setOverlay] = useState<Overlay | null>(null);
  const [resultSeen, setResultSeen] = useState(0);
  const moving = client.busy.value || client.skipping.value;
  const between = !moving && (view.phase === "deal" || view.isOver);
  const resultDue = between && resultSeen !== view.round && view.round > 0;

  usePresence(client, overlay !== null);
  useShortcuts();
  useFocus(client, overlay !== null || glimpse !== null || resultDue);

  return (
    <Turned client={client} turned={false}>
      <div class={`table ${view.family} ${view.game} ${side ?? ""}`}>
        <header class="bar">
          <button onClick={onMenu}>Menu</button>
          <h1>
            {title(view.game)}{" "}
            <small>
              Round {Math.max(round, 1)}
              {side && `, ${side} side`}
            </small>
          </h1>
          <button onClick={() => setOverlay("guide")}>Help</button>
          <button class="narrow" onClick={() => setOverlay("log")}>
            Log
          </button>
          <button onClick={() => setOverlay("sheet")}>Scores</button>
        </header>
        <main>
          {client.trouble.value && (
            <p class="problem" role="alert">
              {client.trouble.value}
            </p>
          )}
          <div class="felt">
            <Opponents client={client} onLook={() => setOverlay("hands")} />
            {view.family === "uno" ? (
              <UnoCentre client={client} />
            ) : (
              <PokerCentre client={client} view={view} />
            )}
          </div>
          {between ? (
            <Prompt client={client} text={`${headline(client)}.`}>
              {view.round > 0 && <button onClick={() => setResultSeen(0)}>Show the hands</button>}
              <Onward client={client} onRematch={onRematch} />
            </Prompt>
          ) : view.family === "uno" ? (
            <UnoPrompt client={client} view={view} />
          ) : (
            <PokerPrompt client={client} view={view} onRaise={() => setOverlay("picker")} />
          )}
          <div class="mine">
            <Hand client={client} />
            <div class="me">
              <Nameplate client={client} seat={ME} />
              <LastClaim client={client} seat={ME} />
            </div>
            <div class="calls">
              <HintButton client={client} />
              {view.family === "uno" && <Races client={client} />}
            </div>
          </div>
        </main>
        <aside>
          <p class="eyebrow">The game so far</p>
          <Log client={client} />
        </aside>
        <Flights client={client} />
        {glimpse ? (
          <GlimpseDialog client={client} glimpse={glimpse} />
        ) : overlay ? (
          <Opened overlay={overlay} client={client} onClose={() => setOverlay(null)} />
        ) : resultDue ? (
          <Result
            client={client}
            onRematch={onRematch}
            onClose={() => setResultSeen(view.round)}
            onSheet={() => setOverlay("sheet")}
          />
        ) : null}
      </div>
    </Turned>
  );
}

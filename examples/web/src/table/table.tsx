import { useLayoutEffect, useState } from "preact/hooks";

import type { Client } from "../game/client";
import { ME } from "../game/setup";
import { title } from "../words";
import { ClaimPicker } from "./claim-picker";
import { Dialog } from "./dialog";
import { Flights } from "./flights";
import { Glimpse } from "./glimpse";
import { Hand } from "./hand";
import { focusFirstMove, useShortcuts } from "./keyboard";
import { Log } from "./log";
import { PokerCentre } from "./poker-centre";
import { PokerPrompt } from "./poker-prompt";
import { Prompt } from "./prompt";
import { headline, Onward, Result } from "./result";
import { ScoreSheet } from "./score-sheet";
import { Nameplate, Opponents } from "./seats";
import { UnoCentre } from "./uno-centre";
import { UnoCalls, UnoPrompt } from "./uno-prompt";

type Overlay = "sheet" | "log" | "picker" | null;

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

interface TableProps {
  client: Client;
  onMenu: () => void;
  onRematch: () => void;
}

export function Table({ client, onMenu, onRematch }: TableProps) {
  const view = client.view.value;
  const busy = client.busy.value;
  const glimpsing = client.glimpses.value.length > 0;
  const [overlay, setOverlay] = useState<Overlay>(null);
  const [resultSeen, setResultSeen] = useState(0);
  const close = () => setOverlay(null);
  const between = !busy && (view.phase === "deal" || view.isOver);

  usePresence(client, overlay !== null);
  useShortcuts();
  useLayoutEffect(() => {
    if (!busy) focusFirstMove();
  }, [view, busy, glimpsing, resultSeen]);

  return (
    <div class={`table ${view.family}`}>
      <header class="bar">
        <button onClick={onMenu}>Menu</button>
        <h1>
          {title(view.game)} <small>Round {Math.max(client.scene.value.round, 1)}</small>
        </h1>
        <button class="narrow" onClick={() => setOverlay("log")}>
          Log
        </button>
        <button onClick={() => setOverlay("sheet")}>Scores</button>
      </header>
      <main>
        {!client.stored.value && (
          <p class="problem" role="alert">
            This browser will not store the game, so a reload would end it.
          </p>
        )}
        <div class="felt">
          <Opponents client={client} />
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
          <Nameplate client={client} seat={ME} />
          {view.family === "uno" && <UnoCalls client={client} />}
        </div>
      </main>
      <aside>
        <p class="eyebrow">The game so far</p>
        <Log client={client} />
      </aside>
      <Flights client={client} />
      {glimpsing ? (
        <Glimpse client={client} />
      ) : overlay === "sheet" ? (
        <ScoreSheet client={client} onClose={close} />
      ) : overlay === "log" ? (
        <Dialog class="history" title="Log" onClose={close}>
          <Log client={client} />
        </Dialog>
      ) : overlay === "picker" && view.family === "liars_poker" ? (
        <ClaimPicker client={client} view={view} onClose={close} />
      ) : between && resultSeen !== view.round && view.round > 0 ? (
        <Result
          client={client}
          onRematch={onRematch}
          onClose={() => setResultSeen(view.round)}
          onSheet={() => setOverlay("sheet")}
        />
      ) : null}
    </div>
  );
}

import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";

import { Client } from "./game/client";
import { Host } from "./game/host";
import { faultOf, type Setup } from "./game/setup";
import { onChangedElsewhere, storedSetup } from "./game/storage";
import { Home } from "./lobby/home";
import { ReplaceQuestion } from "./lobby/replace-question";
import { Settings } from "./lobby/settings";
import { goHome, goTo, isNewVisit, screen } from "./navigation";
import { Table } from "./table/table";

interface Match {
  readonly client?: Client;
  /** Why the stored match cannot be opened. */
  readonly problem?: string;
}

const match = signal<Match>({});

function seat(host: Host): Client {
  host.onOvertaken = catchUp;
  return new Client(host);
}

function reopen(): Match {
  try {
    const host = Host.restore();
    match.value = host ? { client: seat(host) } : {};
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    match.value = { problem: `The saved game could not be read: ${reason}` };
  }
  return match.value;
}

/** Two tabs must not both play on, so the one whose match has moved on leaves the table. */
function catchUp(): void {
  const shown = match.value.client?.view.value;
  const moved = !reopen().client?.view.value.equals(shown);
  if (moved && screen.value.name === "table") goHome();
}

function begin(setup: Setup): void {
  const client = seat(Host.start(setup));
  match.value = { client };
  goTo({ name: "table" });
  client.deal();
}

if (reopen().client && isNewVisit) goTo({ name: "table" });
onChangedElsewhere("match", catchUp);

export function App() {
  const here = screen.value;
  const { client, problem } = match.value;
  const [proposed, setProposed] = useState<Setup | null>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    setProposed(null);
    // The settings may have changed the match's pace or names.
    if (here.name === "home") reopen();
  }, [here]);

  const start = (setup: Setup) => {
    const old = reopen();
    if (faultOf(setup)) goTo({ name: "settings", game: setup.game });
    else if (old.problem || old.client?.view.value.isOver === false) setProposed(setup);
    else begin(setup);
  };
  return (
    <>
      {here.name === "settings" ? (
        <Settings game={here.game} onBack={goHome} onStart={start} />
      ) : here.name === "table" && client ? (
        <Table
          key={client}
          client={client}
          onMenu={goHome}
          onRematch={() => setProposed(client.setup)}
        />
      ) : (
        <Home
          problem={problem}
          match={client?.view.value}
          onResume={() => goTo({ name: "table" })}
          onPlay={(game) => start(storedSetup(game))}
          onSettings={(game) => goTo({ name: "settings", game })}
        />
      )}
      {proposed && (
        <ReplaceQuestion
          old={client?.view.value}
          onKeep={() => setProposed(null)}
          onReplace={() => begin(proposed)}
        />
      )}
    </>
  );
}

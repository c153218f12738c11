import type { Game } from "cardrules";
import { useLayoutEffect, useState } from "preact/hooks";

import { Client } from "./game/client";
import { Host } from "./game/host";
import type { Setup } from "./game/setup";
import { onMatchChangedElsewhere, storedSetup } from "./game/storage";
import { Home } from "./lobby/home";
import { Settings } from "./lobby/settings";
import { Table } from "./table/table";

type Screen =
  | { name: "home"; problem?: string }
  | { name: "settings"; game: Game }
  | { name: "table"; client: Client };

function firstScreen(): Screen {
  try {
    const host = Host.restore();
    return host ? { name: "table", client: new Client(host) } : { name: "home" };
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return { name: "home", problem: `The saved game could not be read: ${reason}` };
  }
}

export function App() {
  const [screen, setScreen] = useState(firstScreen);
  const [left, setLeft] = useState<Client | null>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, [screen]);

  // Two tabs must not both play on, or the one behind would undo the other's moves.
  useLayoutEffect(
    () =>
      onMatchChangedElsewhere(() => {
        const latest = firstScreen();
        setLeft(latest.name === "table" ? latest.client : null);
        setScreen((old) => (old.name === "table" ? { name: "home" } : old));
      }),
    [],
  );

  const goHome = () => {
    if (screen.name === "table") setLeft(screen.client);
    setScreen({ name: "home" });
  };
  const start = (setup: Setup) => {
    const client = new Client(Host.start(setup));
    setScreen({ name: "table", client });
    client.deal();
  };

  switch (screen.name) {
    case "home":
      return (
        <Home
          problem={screen.problem}
          unfinished={left && !left.view.value.isOver ? left.view.value : null}
          onResume={() => left && setScreen({ name: "table", client: left })}
          onPlay={(game) => start(storedSetup(game))}
          onSettings={(game) => setScreen({ name: "settings", game })}
        />
      );
    case "settings":
      return <Settings game={screen.game} onBack={goHome} onStart={start} />;
    case "table":
      return (
        <Table
          key={screen.client}
          client={screen.client}
          onMenu={goHome}
          onRematch={() => start(screen.client.setup)}
        />
      );
  }
}

import type { Game, State } from "cardrules";

import { CardArt } from "../art/card";
import { cardrules } from "../library";
import { title } from "../words";

/** The games that this table offers. */
const PITCHES: Partial<Record<Game, { cards: string; text: string }>> = {
  uno: {
    cards: "B7 GR W YD R5",
    text: "Match the colour or the number and be the first with no cards. Bring your house rules.",
  },
  liars_poker: {
    cards: "Tc Jd 2s Kh As",
    text: "Claim a hand from everyone’s cards together. Raise the claim, or call the bluff.",
  },
};

interface HomeProps {
  problem: string | undefined;
  /** The view of a match that can be taken up again. */
  unfinished: State | null;
  onResume: () => void;
  onPlay: (game: Game) => void;
  onSettings: (game: Game) => void;
}

export function Home({ problem, unfinished, onResume, onPlay, onSettings }: HomeProps) {
  return (
    <main class="home">
      <header>
        <p class="eyebrow">libcardrules {cardrules.version}</p>
        <h1>Take a seat</h1>
        <p class="lede">Two card games against bots, refereed by one small C library.</p>
      </header>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {unfinished && (
        <p class="resume">
          <span>
            Your game of {title(unfinished.game)} is waiting, in round {unfinished.round}. A new one
            replaces it.
          </span>
          <button class="primary" onClick={onResume}>
            Resume
          </button>
        </p>
      )}
      <div class="games">
        {cardrules.games.map((game) => {
          const pitch = PITCHES[game];
          if (!pitch) return null;
          const rules = cardrules.rules(game);
          return (
            <section key={game} class={`game ${game}`}>
              <div class="showcase" aria-hidden="true">
                {rules.cards(pitch.cards).map((card, index) => (
                  <span key={card} style={`--place: ${index - 2}`}>
                    <CardArt face={card} rules={rules} />
                  </span>
                ))}
              </div>
              <h2>{title(game)}</h2>
              <p>{pitch.text}</p>
              <div class="buttons">
                <button class="primary" onClick={() => onPlay(game)}>
                  Play {title(game)}
                </button>
                <button aria-label={`Settings for ${title(game)}`} onClick={() => onSettings(game)}>
                  Settings
                </button>
              </div>
            </section>
          );
        })}
      </div>
      <footer>UNO is a trademark of Mattel, with which this project is not affiliated.</footer>
    </main>
  );
}

import type { Game, State } from "cardrules";

import { CardArt } from "../art/card";
import { cardrules } from "../library";
import { TITLES } from "../words";

const PITCHES: Record<Game, { cards: string; text: string }> = {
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
            Your game of {TITLES[unfinished.game]} is waiting, in round {unfinished.round}. A new
            one replaces it.
          </span>
          <button class="primary" onClick={onResume}>
            Resume
          </button>
        </p>
      )}
      <div class="games">
        {cardrules.games.map((game) => {
          const rules = cardrules.rules(game);
          return (
            <section key={game} class={`game ${game}`}>
              <div class="showcase" aria-hidden="true">
                {rules.cards(PITCHES[game].cards).map((card, index) => (
                  <span key={card} style={`--place: ${index - 2}`}>
                    <CardArt face={card} rules={rules} />
                  </span>
                ))}
              </div>
              <h2>{TITLES[game]}</h2>
              <p>{PITCHES[game].text}</p>
              <div class="buttons">
                <button class="primary" onClick={() => onPlay(game)}>
                  Play {TITLES[game]}
                </button>
                <button
                  aria-label={`Settings for ${TITLES[game]}`}
                  onClick={() => onSettings(game)}
                >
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

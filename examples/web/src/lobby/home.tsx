import type { Game, State } from "cardrules";
import { useState } from "preact/hooks";

import { CardArt } from "../art/card";
import { faultOf, rulesOf } from "../game/setup";
import { storedSetup } from "../game/storage";
import { Guide } from "../guide/guide";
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
  uno_flip: {
    cards: "G3 YF W PF TD5",
    text: "Every card has a dark side. One flip turns the whole table over, and the penalties grow.",
  },
  uno_no_mercy: {
    cards: "BE YA W10 WR4 RD4",
    text: "Penalties stack up, hands change places, and too many cards knock you out.",
  },
};

/** The rules that Play would use, or the game's own while its settings have an error. */
function chosenRules(game: Game) {
  const setup = storedSetup(game);
  return faultOf(setup) ? cardrules.rules(game) : rulesOf(setup);
}

interface HomeProps {
  problem: string | undefined;
  /** The view of the stored match. */
  match: State | undefined;
  onResume: () => void;
  onPlay: (game: Game) => void;
  onSettings: (game: Game) => void;
}

export function Home({ problem, match, onResume, onPlay, onSettings }: HomeProps) {
  const [explained, setExplained] = useState<Game | null>(null);
  return (
    <main class="home">
      <header>
        <p class="eyebrow">libcardrules {cardrules.version}</p>
        <h1>Take a seat</h1>
        <p class="lede">Card games against bots, refereed by one small C library.</p>
      </header>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      {match && (
        <p class="resume">
          <span>
            Your game of {title(match.game)} is{" "}
            {match.isOver ? "over" : `waiting, in round ${match.round}`}.
          </span>
          <button class="primary" onClick={onResume}>
            {match.isOver ? "See the result" : "Resume"}
          </button>
        </p>
      )}
      <div class="games">
        {cardrules.allGames.map((game) => {
          const pitch = PITCHES[game];
          if (!pitch) return null;
          const rules = cardrules.rules(game);
          return (
            <section key={game} class={`game ${game}`}>
              <div class="showcase" aria-hidden="true">
                {pitch.cards.split(" ").map((card, index) => (
                  <span key={card} style={`--place: ${index - 2}`}>
                    <CardArt face={rules.card(card)} rules={rules} />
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
                <button
                  aria-label={`How to play ${title(game)}`}
                  onClick={() => setExplained(game)}
                >
                  How to play
                </button>
              </div>
            </section>
          );
        })}
      </div>
      <footer>UNO is a trademark of Mattel, with which this project is not affiliated.</footer>
      {explained && <Guide rules={chosenRules(explained)} onClose={() => setExplained(null)} />}
    </main>
  );
}

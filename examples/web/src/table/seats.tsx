import { Avatar } from "../art/avatar";
import { CardArt } from "../art/card";
import type { Client } from "../game/client";
import { ME } from "../game/setup";
import { capital, counted, ordinal } from "../words";

/** More opponents than this sit in rows instead of around the rim. */
const MAX_AROUND = 6;
const MAX_FANNED = 9;

interface SeatProps {
  client: Client;
  seat: number;
}

export function Nameplate({ client, seat }: SeatProps) {
  const { seats, turn } = client.scene.value;
  const view = client.view.value;
  const { family, phase, rules } = view;
  const { hand = [], tally = 0, out = false, exposed = false } = seats[seat] ?? {};
  const bubble = client.bubbles.value.find((each) => each.seat === seat);
  const partner = rules.options.teams === true && seat === rules.players / 2;
  const active = turn === seat && phase !== "deal";
  const place = view.family === "uno" ? view.home.indexOf(seat) + 1 : 0;
  const standing = out ? "Out" : place > 0 ? `Home, ${ordinal(place)}` : "";
  return (
    <div class={`nameplate ${active ? "active" : ""}`}>
      <Avatar seat={seat} name={client.name(seat)} />
      <span class="who">
        <bdi>{client.name(seat)}</bdi>
        <small>
          {standing || counted(family === "uno" ? hand.length : tally, "card")}
          {family === "uno" && <span class="points">{tally} pts</span>}
        </small>
      </span>
      {exposed ? (
        <span class="tag exposed">No call yet</span>
      ) : view.family === "uno" && view.called === seat ? (
        <span class="tag">Called UNO</span>
      ) : (
        partner && <span class="tag">Partner</span>
      )}
      {bubble && (
        <span key={bubble.id} class={`bubble ${bubble.loud ? "loud" : ""}`} aria-hidden="true">
          {bubble.text}
        </span>
      )}
    </div>
  );
}

function Opponent({ client, seat }: SeatProps) {
  const { seats, claims } = client.scene.value;
  const { hand = [], out = false } = seats[seat] ?? {};
  const fanned = hand.slice(0, MAX_FANNED);
  const claim = claims.findLast((each) => each.seat === seat);
  const others = seats.length - 1;
  const span = Math.min(176, 80 * (others - 1));
  const angle = others > 1 ? span * ((seat - 1) / (others - 1) - 0.5) : 0;
  return (
    <li class={`opponent ${out ? "out" : ""}`} style={`--angle: ${angle}deg`}>
      <div class="held" data-anchor={`seat-${seat}`} aria-hidden="true">
        {fanned.map((face, index) => (
          <span key={index} style={`--place: ${index - (fanned.length - 1) / 2}`}>
            <CardArt face={face} rules={client.view.value.rules} />
          </span>
        ))}
      </div>
      <Nameplate client={client} seat={seat} />
      {client.view.value.family === "liars_poker" && (
        <p class={`said ${claim === claims.at(-1) ? "standing" : ""}`}>
          {claim && capital(claim.move.english)}
        </p>
      )}
    </li>
  );
}

export function Opponents({ client }: { client: Client }) {
  const seats = client.names.map((_, seat) => seat).filter((seat) => seat !== ME);
  const layout = seats.length <= MAX_AROUND ? "around" : "rows";
  return (
    <ul class={`opponents ${layout} ${seats.length > 3 ? "many" : ""}`} aria-label="Opponents">
      {seats.map((seat) => (
        <Opponent key={seat} client={client} seat={seat} />
      ))}
    </ul>
  );
}

import { Avatar } from "../art/avatar";
import { CardArt } from "../art/card";
import type { Client } from "../game/client";
import { ME } from "../game/setup";
import { capital, counted, ordinal } from "../words";
import { facesInSight, Turned } from "./backs";

/** More opponents than this sit in rows instead of around the rim. */
const MAX_AROUND = 6;
const MAX_FANNED = 9;
/** With more opponents than this, each has less room. */
const MAX_ROOMY = 3;

interface SeatProps {
  client: Client;
  seat: number;
}

export function Nameplate({ client, seat }: SeatProps) {
  const { seats, turn } = client.scene.value;
  const view = client.view.value;
  const { family, phase, rules } = view;
  const {
    hand = [],
    tally = 0,
    out = false,
    knockedOut = false,
    exposed = false,
  } = seats[seat] ?? {};
  const bubble = client.bubbles.value.find((each) => each.seat === seat);
  const partner = rules.options.teams === true && seat === rules.players / 2;
  const active = turn === seat && phase !== "deal";
  const place = view.family === "uno" ? view.home.indexOf(seat) + 1 : 0;
  const standing = out
    ? "Out"
    : knockedOut
      ? "Knocked out"
      : place > 0
        ? `Home, ${ordinal(place)}`
        : "";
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

/** Where there is little room, the styles show the claim's short text instead of its words. */
export function LastClaim({ client, seat }: SeatProps) {
  const { claims } = client.scene.value;
  const claim = claims.findLast((each) => each.seat === seat);
  if (client.view.value.family !== "liars_poker") return null;
  return (
    <p class={`said ${claim === claims.at(-1) ? "standing" : ""}`} data-short={claim?.move.text}>
      {claim && <span>{capital(claim.move.english)}</span>}
    </p>
  );
}

function Opponent({ client, seat, onLook }: SeatProps & { onLook: () => void }) {
  const { seats, round } = client.scene.value;
  const { out = false, knockedOut = false } = seats[seat] ?? {};
  const { family, rules } = client.view.value;
  const { faces, turned } = facesInSight(client, seat);
  const open = family === "uno" && round > 0 && faces.some(Boolean);
  const fanned = faces.slice(0, MAX_FANNED);
  const others = seats.length - 1;
  const span = Math.min(176, 80 * (others - 1));
  const angle = others > 1 ? span * ((seat - 1) / (others - 1) - 0.5) : 0;
  return (
    <li class={`opponent ${out || knockedOut ? "out" : ""}`} style={`--angle: ${angle}deg`}>
      <div
        class={`held ${open ? "open" : ""}`}
        style={`--count: ${fanned.length}`}
        data-anchor={`seat-${seat}`}
        aria-hidden="true"
      >
        <Turned client={client} turned={turned}>
          {fanned.map((face, index) => (
            <span key={index} style={`--place: ${index - (fanned.length - 1) / 2}`}>
              <CardArt face={face} rules={rules} />
            </span>
          ))}
        </Turned>
      </div>
      <Nameplate client={client} seat={seat} />
      <LastClaim client={client} seat={seat} />
      {open && (
        <button
          class="look"
          aria-label={`Look at the cards of ${client.name(seat)}`}
          onClick={onLook}
        />
      )}
    </li>
  );
}

export function Opponents({ client, onLook }: { client: Client; onLook: () => void }) {
  const seats = client.names.map((_, seat) => seat).filter((seat) => seat !== ME);
  const layout = seats.length <= MAX_AROUND ? "around" : "rows";
  return (
    <ul
      class={`opponents ${layout} ${seats.length > MAX_ROOMY ? "many" : ""}`}
      aria-label="Opponents"
    >
      {seats.map((seat) => (
        <Opponent key={seat} client={client} seat={seat} onLook={onLook} />
      ))}
    </ul>
  );
}

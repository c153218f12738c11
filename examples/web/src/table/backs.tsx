// UNO Flip: the faces that are not in play, which the other hands and the pile show.

import type { ComponentChildren } from "preact";

import { CardRow, SideInSight } from "../art/card";
import { Dialog } from "../dialog";
import type { Client } from "../game/client";
import { type Face, faceOf } from "../game/scene";
import { ME } from "../game/setup";
import { HandRow } from "./hand-row";

/** Backs come from the view, which is out of date while a deal or a flip is played out. */
function viewOfBacks(client: Client) {
  const [view, { side, round }] = [client.view.value, client.scene.value];
  return view.family === "uno" && side && view.side === side && view.round === round ? view : null;
}

/** A seat's cards as the person sees them: by their fronts if they can, else by their backs. */
export function facesInSight(client: Client, seat: number): { faces: Face[]; turned: boolean } {
  const hand = client.scene.value.seats[seat]?.hand ?? [];
  const backs = hand.includes(null) ? (viewOfBacks(client)?.backs(seat) ?? []) : [];
  const turned = backs.length > 0;
  return {
    faces: hand.map((face, index) => (turned ? faceOf(backs[index] ?? null) : face)),
    turned,
  };
}

export function pileBack(client: Client): Face {
  return faceOf(viewOfBacks(client)?.pileBack ?? null);
}

interface TurnedProps {
  client: Client;
  turned?: boolean;
  children: ComponentChildren;
}

/** The cards inside show the side that is not in play. */
export function Turned({ client, turned = true, children }: TurnedProps) {
  const dark = (client.scene.value.side === "dark") !== turned;
  return <SideInSight.Provider value={dark ? "dark" : "light"}>{children}</SideInSight.Provider>;
}

/** All that can be seen of the other hands, at a size to read. */
export function OtherHands({ client, onClose }: { client: Client; onClose: () => void }) {
  return (
    <Dialog title="What you can see of the other hands" onClose={onClose}>
      <ul class="hands">
        {client.names.map((_, seat) => {
          const { faces, turned } = facesInSight(client, seat);
          if (seat === ME || !faces.some(Boolean)) return null;
          return (
            <HandRow key={seat} client={client} seat={seat} note={turned ? "The backs" : ""}>
              <Turned client={client} turned={turned}>
                <CardRow faces={faces} rules={client.view.value.rules} />
              </Turned>
            </HandRow>
          );
        })}
      </ul>
    </Dialog>
  );
}

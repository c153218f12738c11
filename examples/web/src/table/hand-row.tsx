import type { ComponentChildren } from "preact";

import { Avatar } from "../art/avatar";
import type { Client } from "../game/client";

interface HandRowProps {
  client: Client;
  seat: number;
  note?: string;
  children: ComponentChildren;
}

/** A seat and its cards, face up, as an item of `ul.hands`. */
export function HandRow({ client, seat, note, children }: HandRowProps) {
  return (
    <li>
      <Avatar seat={seat} name={client.name(seat)} />
      <span class="who">
        <bdi>{client.name(seat)}</bdi>
        {note && <small>{note}</small>}
      </span>
      {children}
    </li>
  );
}

import type { HttpBindings } from '@hono/node-server';
import type { RemoteProfile } from '@parlor/persistence/served';
import type { Client, Clients } from './clients.ts';
import type { Reviews } from './reviews.ts';
import type { RoomDependencies, Rooms } from './rooms.ts';
import type { Site } from './site.ts';
import type { TableSocket } from './socket.ts';

/** What the routes of one server share. */
export interface Services extends RoomDependencies {
  readonly site: Site;
  readonly clients: Clients;
  readonly rooms: Rooms;
  readonly reviews: Reviews;
  readonly sockets: Set<TableSocket>;
}

/** What a route knows of its request. */
export interface Env {
  Bindings: HttpBindings;
  Variables: { client: Client; profile: RemoteProfile | undefined };
}

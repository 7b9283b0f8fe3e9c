import type { Identity } from '@parlor/persistence';
import type { Failure } from '@parlor/platform';
import type { TablePlan } from '@parlor/table/live';
import type { Command, Message } from '@parlor/table/protocol';

/** How others find a served table, and how its player finds it again. */
export interface Invitation {
  readonly url: string;
  /** The link's QR code, with its dark modules as half blocks. */
  readonly qr: readonly string[];
  readonly wayBack: string;
}

export interface SeatEvents {
  readonly onMessage: (message: Message) => void;
  readonly onConnection: (connected: boolean) => void;
  /** The table or the seat is gone for good. */
  readonly onLost: (failure: Failure) => void;
}

export interface ServedSeat {
  readonly invitation: Invitation;
  readonly send: (command: Command) => void;
  readonly close: () => void;
}

/** The command's way to serve a table, since the screens know no server. */
export interface Network {
  /** Opens a port to the network until the seat is closed, and seats the people at this keyboard. */
  readonly host: (
    plan: TablePlan,
    people: readonly { readonly name: string; readonly identity?: Identity }[],
    events: SeatEvents,
  ) => Promise<ServedSeat>;
}

import type { Presence } from '@parlor/observers/mia';
import { type Endpoint, type Line, type Port, spellEndpoint } from './port.ts';
import { isValidName } from './wire.ts';

export const MOST_PLAYERS = 64;
export const MOST_SPECTATORS = 16;
/** Invitations in a row that a player may miss and still be waited for. */
export const MOST_MISSES = 10;

/** One registration. Registering again makes a new one, and a round under way keeps the old. */
export interface Client {
  readonly name: string;
  readonly spectator: boolean;
  readonly address: string;
  /** Address and port. */
  readonly sender: string;
  readonly line: Line;
  missed: number;
}

type Refusal = 'INVALID_NAME' | 'NAME_ALREADY_TAKEN' | 'DOJO_FULL';

export const isSilent = ({ missed }: Client): boolean => missed >= MOST_MISSES;

/** Who is registered, and from where. */
export class Roster {
  private readonly byName = new Map<string, Client>();
  /** A sender speaks for the last name that it registered. */
  private readonly bySender = new Map<string, Client>();

  constructor(
    private readonly port: Pick<Port, 'lineTo'>,
    private readonly builtIn: readonly string[],
  ) {}

  /** The clients that are invited to rounds. */
  get players(): Client[] {
    return [...this.byName.values()].filter(({ spectator }) => !spectator);
  }

  get spectators(): Client[] {
    return [...this.byName.values()].filter(({ spectator }) => spectator);
  }

  /** One client for each sender. */
  get audience(): Iterable<Client> {
    return this.bySender.values();
  }

  at(sender: string): Client | undefined {
    return this.bySender.get(sender);
  }

  /** False once the player has left, moved to another port or taken another name. */
  canAnswer({ name, sender }: Client): boolean {
    const present = this.at(sender);
    return present?.name === name && !present.spectator;
  }

  presenceOf(name: string): Presence {
    const client = this.byName.get(name);
    if (client === undefined || client.spectator) return this.builtIn.includes(name) ? 'built-in' : 'left';
    return isSilent(client) ? 'silent' : 'playing';
  }

  /** Registers the name, or returns why not. */
  register(name: string, spectator: boolean, from: Endpoint): Refusal | undefined {
    if (!isValidName(name)) return 'INVALID_NAME';
    const earlier = this.byName.get(name);
    if (this.builtIn.includes(name) || (earlier && earlier.address !== from.address)) {
      return 'NAME_ALREADY_TAKEN';
    }
    if (earlier?.spectator !== spectator && !this.makeRoom(spectator)) return 'DOJO_FULL';
    const sender = spellEndpoint(from);
    if (earlier && earlier.sender !== sender) this.remove(earlier);
    const line = this.at(sender)?.line ?? this.port.lineTo(from);
    const client = { name, spectator, address: from.address, sender, line, missed: 0 };
    this.byName.set(name, client);
    this.bySender.set(sender, client);
    return undefined;
  }

  remove(client: Client): void {
    this.byName.delete(client.name);
    if (this.at(client.sender) !== client) return;
    this.bySender.delete(client.sender);
    client.line.close();
  }

  /** A newcomer takes the place of the player who has been silent longest, or of the first spectator. */
  private makeRoom(spectator: boolean): boolean {
    const present = spectator ? this.spectators : this.players;
    if (present.length < (spectator ? MOST_SPECTATORS : MOST_PLAYERS - this.builtIn.length)) return true;
    // Spectators never speak, so there is no telling which of them are still there.
    const spare = spectator
      ? present
      : present.filter(isSilent).sort((one, other) => other.missed - one.missed);
    if (spare.length > 0) this.remove(spare[0]);
    return spare.length > 0;
  }
}

import { type Endpoint, type Port, spellEndpoint } from './port.ts';
import { type Client, isSilent, type Roster } from './roster.ts';
import { type Answer, parseRequest, type Registration } from './wire.ts';

/** In each second, echoes included. Only these requests are limited, since nothing else that is unasked gets a reply. */
export const MOST_REGISTRATIONS = 20;
const MOST_SENDERS = 1024;

interface Arrivals {
  readonly onAnswer: (answer: Answer, client: Client) => void;
  readonly onRegistered: (name: string, spectator: boolean) => void;
  readonly onLeft: () => void;
  readonly onNews: (line: string) => void;
}

/** Reads what comes in: it deals with registrations, and passes on the answers of known clients. */
export class Inbox {
  private readonly requests = new Map<string, number>();

  constructor(
    private readonly port: Pick<Port, 'receive' | 'send'>,
    private readonly roster: Roster,
    private readonly arrivals: Arrivals,
  ) {
    port.receive((datagram, from) => {
      const request = parseRequest(datagram);
      if (request === undefined) return;
      const sender = spellEndpoint(from);
      if ('token' in request) return this.hear(request, sender);
      if (!this.admits(sender)) return;
      if (request.keyword === 'ECHO') port.send(`ECHOING;${request.text}`, from);
      else this.attend(request, from, sender);
    });
  }

  nextSecond(): void {
    this.requests.clear();
  }

  private admits(sender: string): boolean {
    const count = this.requests.get(sender) ?? 0;
    if (count === 0 ? this.requests.size >= MOST_SENDERS : count >= MOST_REGISTRATIONS) return false;
    this.requests.set(sender, count + 1);
    return true;
  }

  private hear(answer: Answer, sender: string): void {
    const client = this.roster.at(sender);
    if (client === undefined) return;
    // A late answer counts too: a player who is not waited for is seldom in time.
    if (isSilent(client)) this.arrivals.onNews(`${client.name} is back.`);
    client.missed = 0;
    this.arrivals.onAnswer(answer, client);
  }

  private attend(request: Registration, from: Endpoint, sender: string): void {
    const { port, roster, arrivals } = this;
    const earlier = roster.at(sender);
    if (request.keyword === 'UNREGISTER') {
      port.send('UNREGISTERED', from);
      if (earlier === undefined) return;
      roster.remove(earlier);
      arrivals.onNews(`${earlier.name} left.`);
      return arrivals.onLeft();
    }
    const { name } = request;
    const spectator = request.keyword === 'REGISTER_SPECTATOR';
    const refusal = roster.register(name, spectator, from);
    port.send(refusal === undefined ? 'REGISTERED' : `REJECTED;${refusal}`, from);
    if (refusal !== undefined) return;
    if (earlier?.name !== name || earlier.spectator !== spectator) {
      arrivals.onNews(`${name} ${spectator ? 'watches' : 'registered'} from ${sender}.`);
    }
    arrivals.onRegistered(name, spectator);
  }
}

import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { systemFailure } from '@parlor/platform';

/** The system may grant less. */
const SHARED_QUEUE_BYTES = 2 * 1024 * 1024;
/** Past this many waiting to be sent, more are lost, as they would be on the way. */
const LONGEST_BACKLOG = 1000;
const EVERY_INTERFACE = '0.0.0.0';

export interface Endpoint {
  readonly address: string;
  readonly port: number;
}

export const spellEndpoint = ({ address, port }: Endpoint): string => `${address}:${port}`;

/** The way to one registered client. */
export interface Line {
  readonly send: (message: string) => void;
  readonly close: () => void;
}

type Receiver = (datagram: Buffer, sender: Endpoint) => void;

/** All addresses are numeric. Node's own look-up would put off each send, and so change their order. */
const newSocket = (reuseAddr: boolean): Socket =>
  createSocket({ type: 'udp4', reuseAddr, lookup: (address, _, found) => found(null, address, 4) });

async function bound({ address, port }: Endpoint, reuseAddr: boolean): Promise<Socket> {
  const socket = newSocket(reuseAddr);
  const listening = once(socket, 'listening');
  socket.bind(port, address);
  try {
    await listening;
    return socket;
  } catch (error) {
    socket.close();
    throw systemFailure(error, `listen on ${spellEndpoint({ address, port })}`);
  }
}

/**
 * The host's UDP port. Each client gets a connected socket on it, and so queues of its own in the system:
 * a flood then overflows only its sender's queue, and a laptop that has gone holds up nobody's messages.
 * Windows leaves undefined which of several sockets on a port gets a datagram, so there all share one.
 */
export class Port {
  readonly endpoint: Endpoint;
  private readonly sockets = new Set<Socket>();
  private receiver: Receiver | undefined;

  private constructor(
    private readonly shared: Socket,
    private readonly socketPerClient: boolean,
  ) {
    this.endpoint = shared.address();
    this.adopt(shared);
    shared.setRecvBufferSize(SHARED_QUEUE_BYTES);
  }

  static async open(wanted: Endpoint): Promise<Port> {
    if (process.platform === 'win32') return new Port(await bound(wanted, false), false);
    // Only a socket that will not share its port finds out that the port is in use.
    const probe = await bound(wanted, false);
    const free = probe.address();
    await once(probe.close(), 'close');
    return new Port(await bound(free, true), true);
  }

  /** What to tell the bots' authors: the addresses on the network come first. */
  get addresses(): string[] {
    const { address, port } = this.endpoint;
    if (address !== EVERY_INTERFACE) return [spellEndpoint(this.endpoint)];
    return Object.values(networkInterfaces())
      .flatMap((entries = []) => entries.filter(({ family }) => family === 'IPv4'))
      .sort((one, other) => Number(one.internal) - Number(other.internal))
      .map((entry) => spellEndpoint({ address: entry.address, port }));
  }

  receive(receiver: Receiver): void {
    this.receiver = receiver;
  }

  send(message: string, { address, port }: Endpoint): void {
    if (this.takesMore(this.shared)) this.shared.send(message, port, address);
  }

  lineTo(client: Endpoint): Line {
    if (!this.socketPerClient)
      return { send: (message) => this.send(message, client), close: () => undefined };
    const socket = this.adopt(newSocket(true));
    let connected = false;
    socket.once('connect', () => (connected = true));
    socket.bind(this.endpoint.port, this.endpoint.address, () => socket.connect(client.port, client.address));
    return {
      send: (message) => {
        if (!connected) this.send(message, client);
        else if (this.takesMore(socket)) socket.send(message);
      },
      close: () => {
        if (this.sockets.delete(socket)) socket.close();
      },
    };
  }

  close(): void {
    for (const socket of this.sockets) socket.close();
    this.sockets.clear();
  }

  private takesMore(socket: Socket): boolean {
    return this.sockets.has(socket) && socket.getSendQueueCount() < LONGEST_BACKLOG;
  }

  private adopt(socket: Socket): Socket {
    this.sockets.add(socket);
    // Such an error says that a client is gone, which its silence tells as well.
    socket.on('error', () => undefined);
    // Nothing can be sent back to port 0.
    return socket.on('message', (datagram, sender) => sender.port > 0 && this.receiver?.(datagram, sender));
  }
}

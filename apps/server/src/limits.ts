import { MEGABYTE } from '@parlor/platform';

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** So many at once, and then one more each `everyMs`. */
export interface Rate {
  readonly burst: number;
  readonly everyMs: number;
}

const REMOTE = {
  /** Of any kind. A browser opens up to six beside its socket. */
  connections: 1000,
  sockets: 200,
  requests: { burst: 1000, everyMs: 20 },
  messages: { burst: 2000, everyMs: 2 },
  messagesOfSocket: { burst: 200, everyMs: 10 },
  newTables: { burst: 60, everyMs: 2 * MINUTE },
  /** Tables under settings for which a game must first be solved. */
  newRules: { burst: 20, everyMs: HOUR },
  wrongCodes: { burst: 30, everyMs: 10 * SECOND },
  wrongPasswords: { burst: 10, everyMs: 30 * SECOND },
  signUps: { burst: 20, everyMs: HOUR },
  /** Hints that wait for a thread, and reviews under way. */
  coachTasks: 16,
  reviews: 4,
};

export type AddressLimits = Readonly<typeof REMOTE>;

/** Whoever is on this machine could stop the server anyway, so he gets room for bots and load tests. */
const LOOPBACK: AddressLimits = {
  ...REMOTE,
  connections: 10_000,
  sockets: 5000,
  requests: { burst: 20_000, everyMs: 0.2 },
  messages: { burst: 200_000, everyMs: 0.01 },
  messagesOfSocket: { burst: 200, everyMs: 1 },
  newTables: { burst: 2000, everyMs: 50 },
  newRules: { burst: 200, everyMs: MINUTE },
};

/** `docs/limits.md` states each of these. */
export const LIMITS = {
  remote: REMOTE,
  loopback: LOOPBACK,
  /** Of a message, and of a request's body. */
  messageBytes: 64 * 1024,
  /** Messages that a socket has sent ahead of its rate. */
  backlog: 500,
  unreadBytes: 4 * MEGABYTE,
  sockets: 10_000,
  tables: 50_000,
  /** Past it, tables with no socket leave memory before their time. */
  loadedTables: 2000,
  solverTables: 16,
  /** Looser than an address's, so that one address cannot lock a profile out. */
  wrongPasswordsOfProfile: { burst: 30, everyMs: 10 * SECOND },
  /** A browser answers pings by itself. A program may be busy thinking. */
  silenceMs: { page: 20 * SECOND, program: 2 * MINUTE },
  requestMs: 15 * SECOND,
  idleMs: MINUTE,
  keptMs: { inPlay: 60 * DAY, otherwise: 7 * DAY },
  /** How often silence and idleness are looked for. */
  sweepMs: 5 * SECOND,
};

export type Limits = Readonly<typeof LIMITS>;

export class TokenBucket {
  /** When it will be full again. */
  private fullAt = 0;

  constructor(private readonly rate: Rate) {}

  /** How long until it holds a token; 0 if it does. */
  get waitMs(): number {
    const { burst, everyMs } = this.rate;
    return Math.max(0, this.fullAt - (burst - 1) * everyMs - performance.now());
  }

  get full(): boolean {
    return this.fullAt <= performance.now();
  }

  /** It may go into debt. A negative count gives tokens back. */
  spend(count = 1): void {
    this.fullAt = Math.max(this.fullAt, performance.now()) + count * this.rate.everyMs;
  }
}

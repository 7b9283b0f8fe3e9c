import type { SolverTables } from '@parlor/ai';
import { type Seating, seedAt } from '@parlor/core';
import type { MiaAction } from '@parlor/core/mia';
import { type DojoBoard, DojoTally } from '@parlor/observers/mia';
import { BehaviorSubject, lastValueFrom, type Observable, Subject } from 'rxjs';
import { type Endpoint, type Line, Port } from './port.ts';
import { Questions } from './questions.ts';
import { Inbox } from './inbox.ts';
import { houseBot } from './house-bot.ts';
import { type Client, isSilent, MOST_MISSES, Roster } from './roster.ts';
import { type Ask, type Entrant, playRound } from './round.ts';
import { scoreMessages } from './wire.ts';

export const FEWEST_PLAYERS = 2;
const TICK_MS = 1000;
const HEARTBEAT_MS = 2000;

interface DojoOptions extends Endpoint {
  readonly builtIn: readonly Seating[];
  readonly tables: SolverTables;
  readonly seed: number;
  readonly timeLimitMs: number;
  /** How many players the first round waits for, the built-in ones included. */
  readonly waitFor: number;
  /** How many to play; cancelled ones don't count. Undefined plays for ever. */
  readonly rounds?: number;
}

/** A Mia server for bots that speak the coding dojos' protocol. */
export class Dojo {
  private readonly tally = new DojoTally();
  private readonly questions = new Questions();
  private readonly roster: Roster;
  private readonly inbox: Inbox;
  private readonly houseBots: ReadonlyMap<string, ReturnType<typeof houseBot>>;
  private readonly addresses: readonly string[];
  private readonly timers: readonly NodeJS.Timeout[];
  private readonly boardSubject: BehaviorSubject<DojoBoard>;
  private readonly newsSubject = new Subject<string>();
  /** Those who hear the round under way. Clients die of events from a round whose start they missed. */
  private readonly following = new Set<Line>();
  private opened = 0;
  private played = 0;

  /** Takes the port. Call `play` at once, and `stop` in any case. */
  static async open(options: DojoOptions): Promise<Dojo> {
    return new Dojo(options, await Port.open(options));
  }

  private constructor(
    private readonly options: DojoOptions,
    private readonly port: Port,
  ) {
    const { builtIn, tables } = options;
    this.addresses = port.addresses;
    this.houseBots = new Map(
      builtIn.map((bot) => [bot.name, houseBot(bot, this.tally.enter(bot.name), tables)]),
    );
    this.roster = new Roster(port, [...this.houseBots.keys()]);
    this.inbox = new Inbox(port, this.roster, {
      onAnswer: (answer, client) => this.questions.take(answer, client),
      onRegistered: (name, spectator) => this.welcome(name, spectator),
      onLeft: () => this.questions.review(),
      onNews: (line) => this.newsSubject.next(line),
    });
    this.boardSubject = new BehaviorSubject(this.board);
    this.timers = [
      setInterval(() => this.tick(), TICK_MS),
      setInterval(() => this.heartbeat(), HEARTBEAT_MS),
    ];
  }

  get endpoint(): Endpoint {
    return this.port.endpoint;
  }

  get board(): DojoBoard {
    return {
      addresses: this.addresses,
      rounds: this.played,
      lastRound: this.options.rounds,
      missing: this.missing,
      spectators: this.roster.spectators.length,
      standings: this.tally.standings((name) => this.roster.presenceOf(name)),
    };
  }

  /** The board, now and once a second. It completes when the dojo ends. */
  get boards(): Observable<DojoBoard> {
    return this.boardSubject;
  }

  /** Who comes and goes, a sentence each. */
  get news(): Observable<string> {
    return this.newsSubject;
  }

  /** Plays until the last round or `stop`, and gives the final board. */
  async play(): Promise<DojoBoard> {
    try {
      await Promise.race([this.playRounds(), lastValueFrom(this.boardSubject, { defaultValue: undefined })]);
      return this.board;
    } finally {
      this.stop();
    }
  }

  /** The round under way does not count. */
  stop(): void {
    this.timers.forEach(clearInterval);
    this.questions.close();
    this.port.close();
    this.boardSubject.complete();
    this.newsSubject.complete();
  }

  private get missing(): number {
    const needed = this.opened === 0 ? this.options.waitFor : FEWEST_PLAYERS;
    return Math.max(0, needed - this.houseBots.size - this.roster.players.length);
  }

  private async playRounds(): Promise<void> {
    while (this.played !== this.options.rounds) {
      if (this.missing > 0) await this.questions.wait(() => this.missing === 0);
      const number = ++this.opened;
      const entrants = this.seated(await this.invite());
      for (const { line } of this.roster.spectators) this.following.add(line);
      if (entrants.length >= FEWEST_PLAYERS) {
        const seed = seedAt(this.options.seed, 0, this.played);
        this.tally.add(await playRound(number, seed, entrants, (message) => this.broadcast(message)));
        this.played++;
      } else if (entrants.length === 1) {
        this.broadcast(`ROUND STARTED;${number};${entrants[0].name}`);
        this.broadcast('ROUND CANCELED;ONLY_ONE_PLAYER');
      } else this.broadcast('ROUND CANCELED;NO_PLAYERS');
      this.sendScores(this.followers);
    }
  }

  /** Returns the clients that joined. */
  private async invite(): Promise<Client[]> {
    const { roster, questions, options, houseBots } = this;
    const invited = roster.players;
    const joined = new Set<Client>();
    this.following.clear();
    for (const client of invited) {
      this.following.add(client.line);
      questions.ask('ROUND STARTING', { client, keywords: ['JOIN'], onAnswer: () => joined.add(client) });
    }
    const isAwaited = (client: Client): boolean =>
      !joined.has(client) && !isSilent(client) && roster.canAnswer(client);
    // With no end in sight, built-in bots alone take their time: their lead would soon be beyond reach.
    const isWorthPlaying = (): boolean =>
      joined.size + houseBots.size >= FEWEST_PLAYERS && (joined.size > 0 || options.rounds !== undefined);
    await questions.wait(() => isWorthPlaying() && !invited.some(isAwaited), options.timeLimitMs);
    for (const client of invited) {
      if (joined.has(client) || ++client.missed !== MOST_MISSES) continue;
      this.newsSubject.next(`${client.name} missed ${MOST_MISSES} invitations, and is no longer waited for.`);
    }
    return [...joined].filter((client) => roster.canAnswer(client));
  }

  /** By name, so that a seed gives the same round whoever answered first. */
  private seated(clients: readonly Client[]): Entrant[] {
    const present = [
      ...clients.map((client) => ({ name: client.name, playerAmong: () => this.asking(client) })),
      ...Array.from(this.houseBots, ([name, playerAmong]) => ({ name, playerAmong })),
    ].sort((one, other) => (one.name < other.name ? -1 : 1));
    const seats = present.map(({ name }) => this.tally.enter(name));
    return present.map(({ name, playerAmong }) => ({ name, plays: playerAmong(seats) }));
  }

  private asking(client: Client): Ask {
    return async (message, keywords) => {
      let action: MiaAction | undefined;
      const isGone = (): boolean => !this.roster.canAnswer(client);
      if (isGone()) return undefined;
      this.questions.ask(message, {
        client,
        keywords,
        onAnswer: (answer) => (action = 'action' in answer ? answer.action : undefined),
      });
      await this.questions.wait(() => action !== undefined || isGone(), this.options.timeLimitMs);
      return action;
    };
  }

  private welcome(name: string, spectator: boolean): void {
    if (!spectator) {
      this.tally.enter(name, (other) => this.roster.presenceOf(other) !== 'left');
      this.sendScores(this.roster.spectators);
    }
    this.questions.review();
  }

  private tick(): void {
    this.inbox.nextSecond();
    if (this.opened > 0) this.tally.tick();
    this.boardSubject.next(this.board);
  }

  private heartbeat(): void {
    for (const { line } of this.roster.audience) line.send('HEARTBEAT');
  }

  private get followers(): Client[] {
    return [...this.roster.audience].filter(({ line }) => this.following.has(line));
  }

  private broadcast(message: string): void {
    for (const { line } of this.followers) line.send(message);
  }

  private sendScores(clients: Iterable<Client>): void {
    const messageFor = scoreMessages(this.tally.scores);
    for (const { name, line } of clients) line.send(messageFor(name));
  }
}

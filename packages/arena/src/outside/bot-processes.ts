import type { SolverTables } from '@parlor/ai';
import {
  type AwaitedPlayer,
  type Match,
  type Outcome,
  type Player,
  playStep,
  quoted,
  type Seat,
  seatPlayers,
} from '@parlor/core';
import { Failure } from '@parlor/platform';
import type { GameDefinition } from '../game-definition.ts';
import { botFor, isOutside, outsideNameOf } from '../lineup.ts';
import { type Outside, USUAL_TIME_MS } from './bots.ts';
import { type Exchange, type LastWords, lastWordsOf } from './exchange.ts';
import { FirstReasons } from './faults.ts';
import { type Asking, outsidePlayer } from './player.ts';
import { Program } from './program.ts';

/** The processes of the outside bots that play on one thread: one for each name at the table. */
export class BotProcesses {
  /** Of the seats that forfeited the latest game, for each bot's first reasons. */
  readonly lastWords = new Map<Seat, LastWords>();
  private readonly firstReasons = new FirstReasons();
  private readonly programs = new Map<string, Program>();

  constructor(
    private readonly game: GameDefinition,
    private readonly outside: Outside,
    private readonly timeMs = USUAL_TIME_MS,
  ) {}

  /** Undefined for a seat that is no outside bot's. */
  playerAt(match: Match, seat: Seat, onExchange?: Asking['onExchange']): AwaitedPlayer | undefined {
    const seating = match.setup.seats[seat];
    if (!isOutside(this.game, seating)) return undefined;
    const local = this.outside.local?.find(({ name }) => name === outsideNameOf(seating));
    if (local) return local.create(match, seat);
    const bot = this.outside.bots.find(({ name }) => name === outsideNameOf(seating));
    if (bot === undefined)
      throw new Failure(
        `The bot ${quoted(outsideNameOf(seating))} has no command here. Give it with --bot NAME=COMMAND.`,
      );
    const program = this.programs.get(seating.name) ?? new Program(bot);
    this.programs.set(seating.name, program);
    const onFault = (exchange: Exchange, reason: string): void => {
      if (this.firstReasons.pick(seating.name, reason)) this.lastWords.set(seat, lastWordsOf(exchange));
    };
    return outsidePlayer(this.game, match, seat, program, {
      timeMs: this.timeMs,
      anonymous: bot.anonymous,
      onExchange,
      onFault,
    });
  }

  /** Plays a new match to its end, with built-in bots in the other seats. */
  async play(match: Match, tables: SolverTables, onExchange?: Asking['onExchange']): Promise<Outcome> {
    this.lastWords.clear();
    if (this.outside.mostProcesses !== undefined) await this.makeRoom(match, this.outside.mostProcesses);
    const players = match.setup.seats.map(
      (_, seat): Player => this.playerAt(match, seat, onExchange) ?? botFor(this.game, match, seat, tables),
    );
    seatPlayers(match, players);
    for (let seat = match.actor; seat !== undefined; seat = match.actor)
      await playStep(match, seat, players[seat]);
    const { outcome } = match;
    if (outcome === undefined) throw new Error('A match without an actor has an outcome.');
    return outcome;
  }

  /** Ends the newest processes that have no seat. A schedule goes round the bots, so those are needed again last. */
  private async makeRoom({ setup }: Match, most: number): Promise<void> {
    const seated = setup.seats.map(({ name }) => name);
    const idle = [...this.programs].filter(([name]) => !seated.includes(name));
    for (const [name, program] of idle.slice(Math.max(0, most - seated.length))) {
      this.programs.delete(name);
      await program.close();
    }
  }

  /** Ends every process. The next match starts new ones, which remember nothing. */
  async close(): Promise<void> {
    const programs = [...this.programs.values()];
    this.programs.clear();
    await Promise.all(programs.map((program) => program.close()));
  }
}

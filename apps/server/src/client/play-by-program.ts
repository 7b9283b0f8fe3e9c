import { randomInt } from 'node:crypto';
import { EventEmitter, on } from 'node:events';
import { BUILT_IN_GAMES, type GameDefinition, loadGame } from '@parlor/arena';
import { decideLines, endLine, type OutsideBot, Program, readReply, startLine } from '@parlor/arena/outside';
import type { Outcome, Seat } from '@parlor/core';
import { Failure } from '@parlor/platform';
import type { About, Message, Snapshot } from '@parlor/table/protocol';
import * as z from 'zod';
import { type JoinOptions, joinTable, type RemoteSeat } from './join.ts';

const SEEDS = 2 ** 48 - 1;

export interface ProgramOptions extends Pick<
  JoinOptions,
  'name' | 'tokenFolder' | 'onConnection' | 'onNotKept'
> {
  readonly bot: OutsideBot;
  /** For a decision. */
  readonly timeMs: number;
  /** Gets the program's standard error. */
  readonly onLog?: (text: string) => void;
  readonly onSeated?: (table: Snapshot) => void;
}

export interface ProgramResult {
  readonly game: string;
  readonly players: readonly string[];
  readonly seat: Seat;
  readonly outcome: Outcome;
}

type Rules = Pick<GameDefinition, 'name' | 'maps' | 'action' | 'withAmount' | 'previews' | 'orders'>;

/** A server's word never leads to a game file here. The server is the one to check an action. */
async function rulesOf({ game: name }: About): Promise<Rules> {
  return BUILT_IN_GAMES.includes(name) ? loadGame(name) : { name, action: z.unknown() };
}

/** Turns a table's messages into the bot protocol's lines, and the replies into moves. */
class ProgramSeat {
  private readonly program: Program;
  private decideLine = decideLines();
  private about: About | undefined;
  private rules: Rules | undefined;
  private unheard: unknown[] = [];
  private latest: Snapshot | undefined;
  private troubled = false;
  /** A move has been sent, and neither taken nor refused. */
  private awaiting = false;
  /** Moves that another's resignation overtook. Each will be refused, through no fault of the program. */
  private overtaken = 0;

  constructor(
    private readonly remote: RemoteSeat,
    private readonly options: ProgramOptions,
  ) {
    this.program = new Program(options.bot, options.onLog);
  }

  /** Gives the result once the game is over. */
  async take(message: Message): Promise<ProgramResult | undefined> {
    if (message.type === 'refused') this.takeRefusal(message.reason);
    if (message.type !== 'table' && message.type !== 'status') return undefined;
    if (message.trouble?.final) throw new Failure(message.trouble.reason);
    if (message.held.length === 0) throw new Failure("The table's owner has freed the seat.");
    // A program is sent no undo, so it could not agree to one.
    if (message.undo) this.remote.send({ type: 'answer-undo', agree: false });
    const recovered = this.troubled && message.trouble === null;
    this.troubled = message.trouble !== null;
    if (message.type === 'table') return this.takeSnapshot(message);
    if (recovered && !this.awaiting) await this.decide();
    return undefined;
  }

  close(): Promise<void> {
    return this.program.close();
  }

  private async takeSnapshot(table: Snapshot): Promise<ProgramResult | undefined> {
    const { seat, outcome, players } = table;
    if (this.latest === undefined) this.options.onSeated?.(table);
    this.latest = table;
    const about = (this.about = table.about ?? this.about);
    if (seat === null || about === undefined) return undefined;
    if (this.awaiting && table.mover !== seat) this.overtaken++;
    this.awaiting = false;
    if (table.past) await this.begin(table, about, seat);
    this.unheard.push(...table.events);
    if (outcome === null) return void (await this.decide());
    this.program.tell(endLine(this.unheard, outcome, table.view));
    return { game: about.game, players, seat, outcome };
  }

  /** After a jump, such as a reconnect, the program starts afresh and hears what went before. */
  private async begin(table: Snapshot, about: About, seat: Seat): Promise<void> {
    if (!table.held[0].askToDefend) this.remote.send({ type: 'prefer', askToDefend: true });
    if (table.seats[seat].bot !== undefined && table.outcome === null) this.remote.send({ type: 'reclaim' });
    if (table.view === null) return;
    await this.program.close();
    const game = (this.rules = await rulesOf(about));
    const setup = { ...about.terms, seats: table.players.map((name) => ({ name })), seed: randomInt(SEEDS) };
    this.program.begin(startLine({ game, setup }, seat));
    this.decideLine = decideLines();
    this.unheard = table.past?.steps.flatMap(({ events }) => events) ?? [];
    this.overtaken = 0;
  }

  private async decide(): Promise<void> {
    const { latest, rules, about } = this;
    if (latest === undefined || rules === undefined || about === undefined || latest.choices.length === 0)
      return;
    const { step, view } = latest;
    const { timeMs } = this.options;
    const choices = latest.choices.map(
      ({ action, range }) => rules.previews?.add({ action, range }, view, about.terms) ?? { action, range },
    );
    const question = { id: step + 1, view, events: this.unheard.splice(0), choices, timeMs };
    const { line } = await this.program.ask(this.decideLine(question), timeMs);
    const reply = line.ok ? readReply(rules, question, line.value) : line;
    if (!reply.ok) this.forfeit(reply.reason);
    const { askToDefend, ...wish } = reply.value;
    this.awaiting = true;
    this.remote.send('order' in wish ? { type: 'order', step, ...wish } : { type: 'play', step, ...wish });
    // Sent after the move, or the table would make this defence by itself before the move arrived.
    if (askToDefend !== undefined && askToDefend !== latest.held[0].askToDefend)
      this.remote.send({ type: 'prefer', askToDefend });
  }

  private takeRefusal(reason: string): void {
    if (this.overtaken > 0) this.overtaken--;
    else if (this.troubled) this.awaiting = false;
    else if (this.awaiting) this.forfeit(`Illegal action: ${reason}`);
  }

  private forfeit(reason: string): never {
    this.remote.send({ type: 'resign' });
    throw new Failure(`${this.options.bot.name} resigns. ${reason}`);
  }
}

/** Gives a seat at a served table to an outside program, for one game. A fault of the program resigns it. */
export async function playByProgram(link: string, options: ProgramOptions): Promise<ProgramResult> {
  const news = new EventEmitter();
  const messages: AsyncIterable<Message[]> = on(news, 'message');
  const remote = await joinTable(link, {
    ...options,
    onMessage: (message) => news.emit('message', message),
    onLost: (failure) => news.listenerCount('error') > 0 && news.emit('error', failure),
  });
  const seat = new ProgramSeat(remote, options);
  try {
    for await (const [message] of messages) {
      const result = await seat.take(message);
      if (result) return result;
    }
    throw new Error("A table's messages end only with a failure.");
  } finally {
    remote.close();
    await seat.close();
  }
}

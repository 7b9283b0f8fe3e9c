import { type GameDefinition, tablesFor, threadedBot } from '@parlor/arena';
import { BotProcesses, NO_OUTSIDE } from '@parlor/arena/outside';
import {
  automaticMove,
  type AwaitedPlayer,
  Match,
  type MatchSetup,
  type Order,
  type OrderedMove,
  type Reply,
  type Seat,
  type Step,
  takeReply,
} from '@parlor/core';
import { retakeAll } from '../client/steps.ts';
import type { TableDependencies } from './plan.ts';

/** How far a game had come. */
export interface History {
  readonly steps: readonly Step[];
  readonly decisions: readonly number[];
}

/** One game at a table: its match, the bots that play in it, and people's standing orders. */
export class Round {
  match: Match;
  /** No step before this one has been undone since it was last set. */
  undoneFrom = Infinity;
  readonly orders = new Map<Seat, Order>();
  /** The places among the steps of those that a person was asked for, rising. */
  private readonly decisions: number[];
  /** By seat and name, each made when it first decides. */
  private readonly bots = new Map<string, Pick<AwaitedPlayer, 'decide'>>();
  private programs: BotProcesses | undefined;
  /** Stands for the bot's decision that is awaited. */
  private awaited: object | undefined;

  constructor(
    readonly game: GameDefinition,
    private readonly setup: MatchSetup,
    private readonly dependencies: TableDependencies,
    { steps, decisions }: History = { steps: [], decisions: [] },
  ) {
    this.decisions = [...decisions];
    this.match = this.matchAfter(steps);
  }

  get thinking(): boolean {
    return this.awaited !== undefined;
  }

  /** On a score pad: the coach has nothing to value. */
  get awaitsEntry(): boolean {
    return this.game.pad?.awaitsEntry(this.match.view('host')) ?? false;
  }

  wasDecided(index: number): boolean {
    return this.decisions.findLast((decision) => decision <= index) === index;
  }

  /** Where an undo for these seats would go back to. It never takes back a resignation. */
  lastDecisionOf(seats: readonly Seat[]): number | undefined {
    const { steps, actor } = this.match;
    if (seats.length === 0 || actor === undefined) return undefined;
    const last = this.decisions.findLast(
      (index) => seats.includes(steps[index].seat) || 'fault' in steps[index],
    );
    return last === undefined || 'fault' in steps[last] ? undefined : last;
  }

  /** Takes a legal action of the actor. `decided` marks one that a person chose just now. */
  play({ action, rest }: OrderedMove, decided: boolean): void {
    const { match } = this;
    const seat = match.actor;
    const refusal = match.play(action);
    if (seat === undefined || refusal !== undefined) throw new Error(`A move was not checked: ${refusal}`);
    if (decided) this.decisions.push(match.steps.length - 1);
    if (rest) this.orders.set(seat, rest);
    else this.orders.delete(seat);
  }

  /** The order's move for the actor, if it has one. */
  follow(order: Order, actor: Seat): OrderedMove | undefined {
    return this.game.orders?.follow(order, this.match.view(actor), this.match.terms);
  }

  /** The move that the table makes for a person who is to decide. An order that has no legal move is over. */
  automaticMove(actor: Seat, askToDefend: boolean): OrderedMove | undefined {
    const move = automaticMove(this.game.orders, this.match, actor, this.orders.get(actor), askToDefend);
    if (move === undefined) this.orders.delete(actor);
    return move;
  }

  /** Asks a bot. The result takes its answer, unless the match has gone another way by then. */
  async think(seat: Seat, player: string): Promise<() => void> {
    const { game, match, setup } = this;
    const { tables: cache, botThread } = this.dependencies;
    const awaited = (this.awaited = {});
    const key = `${seat} ${player}`;
    let reply: Reply;
    try {
      let bot = this.bots.get(key);
      if (bot === undefined) {
        const specs = tablesFor(game, setup.settings, [{ player }]);
        const tables = specs.length > 0 ? await cache.load(specs) : {};
        if (this.awaited !== awaited) return () => undefined;
        this.bots.set(key, (bot = threadedBot(game, match, seat, player, tables, botThread)));
      }
      reply = await bot.decide(match.view(seat), match.luckOf(seat));
    } catch (error) {
      return () => {
        if (this.awaited !== awaited) return;
        this.awaited = undefined;
        throw error;
      };
    }
    return () => {
      if (this.awaited !== awaited) return;
      this.awaited = undefined;
      takeReply(match, reply);
    };
  }

  /** Drops the answer that a bot is working on. It may have made plans on it, so every bot starts afresh. */
  interrupt(): void {
    if (this.thinking) this.match = this.matchAfter(this.match.steps);
  }

  resign(seat: Seat): string | undefined {
    const refusal = this.match.checkResignation(seat);
    if (refusal !== undefined) return refusal;
    this.interrupt();
    this.decisions.push(this.match.steps.length);
    this.orders.delete(seat);
    return this.match.resign(seat);
  }

  /** Keeps only that many steps. Returns the places of the people's decisions that went. */
  rewind(steps: number): number[] {
    const undone = this.decisions.splice(this.decisions.findLastIndex((index) => index < steps) + 1);
    this.orders.clear();
    this.undoneFrom = Math.min(this.undoneFrom, steps);
    this.match = this.matchAfter(this.match.steps.slice(0, steps));
    return undone;
  }

  /** Ends the outside bots' processes, and drops any answer to come. */
  async close(): Promise<void> {
    this.awaited = undefined;
    this.bots.clear();
    await this.programs?.close();
  }

  private matchAfter(steps: readonly Step[]): Match {
    const { outside = NO_OUTSIDE, timeMs, onExchange, onError } = this.dependencies;
    this.close().catch(onError);
    const match = new Match(this.game, this.setup);
    const programs = (this.programs = new BotProcesses(this.game, outside, timeMs));
    // An outside bot hears the match from its start.
    this.setup.seats.forEach(({ player }, seat) => {
      const program = programs.playerAt(match, seat, onExchange);
      if (program) this.bots.set(`${seat} ${player}`, program);
    });
    retakeAll(match, steps.slice(0, -1));
    // A match keeps a step's events only if someone listens.
    match.listen(() => undefined);
    retakeAll(match, steps.slice(-1));
    return match;
  }
}

import { randomUUID } from 'node:crypto';
import type { SolverTables } from '@parlor/ai';
import { type AwaitedPlayer, type Bot, decisionLuck, Match, type Seat, type Terms } from '@parlor/core';
import type { Pool } from '@parlor/platform';
import type { GameDefinition } from './game-definition.ts';
import { gameTask } from './game-task.ts';
import { makeBot } from './lineup.ts';

/** On one thread. Past this, the bot that was asked longest ago is forgotten, and is made anew if it is needed. */
const MOST_BOTS = 256;

interface DecisionRequest {
  readonly id: string;
  /** To make the bot anew. The events then run from the start of the match. */
  readonly setup?: { player: string; terms: Terms; seat: Seat; tables: SolverTables };
  /** How often it has decided. A copy that was left behind on another thread has fallen short of this. */
  readonly decisions: number;
  readonly events: readonly unknown[];
  readonly view: unknown;
  readonly luck: Parameters<typeof decisionLuck>;
}

const bots = new Map<string, { readonly bot: Bot; readonly decisions: number }>();

/** Undefined from a thread that does not have the bot. */
export const decideTask = gameTask<DecisionRequest, { action: unknown } | undefined>(
  'bot:decide',
  ({ game, id, setup, decisions, events, view, luck }) => {
    const kept = bots.get(id);
    bots.delete(id);
    const current = kept?.decisions === decisions ? kept.bot : undefined;
    const bot = setup ? makeBot(game, setup.player, setup.terms, setup.seat, setup.tables) : current;
    if (bot === undefined) return undefined;
    bots.set(id, { bot, decisions: decisions + 1 });
    if (bots.size > MOST_BOTS) bots.delete([...bots.keys()][0]);
    for (const event of events) bot.observe?.(event);
    return { action: bot.decide(view, decisionLuck(...luck)) };
  },
);

function eventsSoFar({ game, setup, steps }: Match, seat: Seat): unknown[] {
  const again = new Match(game, setup, { keepSteps: false });
  const events = again.latestEvents(seat);
  again.listen(() => events.push(...again.latestEvents(seat)));
  for (const step of steps) again.retake(step);
  return events;
}

/**
 * A built-in bot that thinks on another thread, and plays just as it would on this one. It can take a seat at
 * any step, and listens to the match by itself.
 */
export function threadedBot(
  game: GameDefinition,
  match: Match,
  seat: Seat,
  player: string,
  tables: SolverTables,
  thread: Pool,
): AwaitedPlayer {
  const id = randomUUID();
  const unheard: unknown[] = [];
  let decisions = 0;
  match.listen(() => unheard.push(...match.latestEvents(seat)));
  return {
    awaited: true,
    decide: async (view) => {
      const request = { game, id, decisions, events: unheard.splice(0), view, luck: match.luckKey(seat) };
      const anew = (): Promise<{ action: unknown } | undefined> => {
        const setup = { player, terms: match.terms, seat, tables };
        return thread.run(decideTask, { ...request, setup, events: eventsSoFar(match, seat) });
      };
      const answer = (decisions++ > 0 && (await thread.run(decideTask, request))) || (await anew());
      if (answer === undefined) throw new Error('A bot that was just made gave no answer.');
      return answer;
    },
  };
}

import { randomUUID } from 'node:crypto';
import type { SolverTables } from '@parlor/ai';
import { type AwaitedPlayer, type Bot, decisionLuck, type Match, type Seat, type Terms } from '@parlor/core';
import type { Pool } from '@parlor/platform';
import type { GameDefinition } from './game-definition.ts';
import { gameTask } from './game-task.ts';
import { makeBot } from './lineup.ts';

/** More than any table seats, so only the bots of abandoned matches are forgotten. */
const MOST_BOTS = 64;

interface DecisionRequest {
  readonly id: string;
  /** Sent with the first decision only. */
  readonly setup?: { player: string; terms: Terms; seat: Seat; tables: SolverTables };
  readonly events: readonly unknown[];
  readonly view: unknown;
  readonly luck: Parameters<typeof decisionLuck>;
}

const bots = new Map<string, Bot>();

export const decideTask = gameTask<DecisionRequest, unknown>(
  'bot:decide',
  ({ game, id, setup, events, view, luck }) => {
    if (setup) bots.set(id, makeBot(game, setup.player, setup.terms, setup.seat, setup.tables));
    if (bots.size > MOST_BOTS) bots.delete([...bots.keys()][0]);
    const bot = bots.get(id);
    if (bot === undefined) throw new Error('A bot was asked on another thread than its own.');
    for (const event of events) bot.observe?.(event);
    return bot.decide(view, decisionLuck(...luck));
  },
);

/** A built-in bot that thinks on the pool's one thread, and plays just as it would on this one. */
export function threadedBot(
  game: GameDefinition,
  match: Match,
  seat: Seat,
  tables: SolverTables,
  thread: Pool,
): AwaitedPlayer {
  const id = randomUUID();
  const unheard: unknown[] = [];
  let setup: DecisionRequest['setup'] = {
    player: match.setup.seats[seat].player,
    terms: match.terms,
    seat,
    tables,
  };
  return {
    awaited: true,
    observe: (event) => unheard.push(event),
    decide: async (view) => {
      const request = { game, id, setup, events: unheard.splice(0), view, luck: match.luckKey(seat) };
      setup = undefined;
      return { action: await thread.run(decideTask, request) };
    },
  };
}

import { randomUUID } from 'node:crypto';
import type { Tables } from '@parlor/ai';
import {
  type AwaitedPlayer,
  type Bot,
  decisionLuck,
  type GameId,
  type Match,
  type Seat,
  type Terms,
  type TypesOf,
} from '@parlor/core';
import type { Pool, Task } from '@parlor/platform';
import { makeBot } from './lineup.ts';

/** More than any table seats, so only the bots of abandoned matches are forgotten. */
const MOST_BOTS = 64;

interface Thought<K extends GameId> {
  readonly id: string;
  /** Sent with the first decision only. */
  readonly birth?: { game: K; player: string; terms: Terms<TypesOf[K]>; seat: Seat; tables: Tables };
  readonly events: readonly TypesOf[K]['event'][];
  readonly view: TypesOf[K]['view'];
  readonly luck: Parameters<typeof decisionLuck>;
}

const bots = new Map<string, Bot<TypesOf[GameId]>>();

export const thinkTask: Task<Thought<GameId>, TypesOf[GameId]['action']> = {
  name: 'think',
  run: ({ id, birth, events, view, luck }) => {
    if (birth) bots.set(id, makeBot(birth.game, birth.player, birth.terms, birth.seat, birth.tables));
    if (bots.size > MOST_BOTS) bots.delete([...bots.keys()][0]);
    const bot = bots.get(id);
    if (bot === undefined) throw new Error('A bot was asked on another thread than its own.');
    for (const event of events) bot.observe?.(event);
    return bot.decide(view, decisionLuck(...luck));
  },
};

/** A built-in bot that thinks on the pool's one thread, and plays just as it would on this one. */
export function threadedBot<K extends GameId>(
  game: K,
  match: Match<TypesOf[K]>,
  seat: Seat,
  tables: Tables,
  thread: Pool,
): AwaitedPlayer<TypesOf[K]> {
  const id = randomUUID();
  const unheard: TypesOf[K]['event'][] = [];
  let birth: Thought<K>['birth'] = {
    game,
    player: match.setup.seats[seat].player,
    terms: match.terms,
    seat,
    tables,
  };
  return {
    awaited: true,
    observe: (event) => unheard.push(event),
    decide: async (view) => {
      const thought: Thought<K> = { id, birth, events: unheard.splice(0), view, luck: match.luckKey(seat) };
      birth = undefined;
      return { action: await thread.run(thinkTask, thought) };
    },
  };
}

import { type Game, type GameTypes, shuffled, type Terms } from '@parlor/core';
import type { BotKind } from '../bot-kind.ts';
import { bestByHalving } from '../choosing.ts';
import type { SolverTables } from '../tables/index.ts';
import { canSample, OVERDRAWN, Playouts, type SearchOptions } from './playouts.ts';

export type { SearchOptions };

const bestAction = <T extends GameTypes>(
  playouts: Playouts<T>,
  actions: readonly T['action'][],
): T['action'] =>
  bestByHalving(
    actions,
    // Where one playout each is far over the budget, it chooses among those that it has tried.
    (action, deal) => (playouts.spent < OVERDRAWN ? playouts.play(action, deal) : -Infinity),
    (round, rounds) => playouts.spent < round / rounds,
  );

/**
 * A bot for any game that has `sample`, by information-set Monte Carlo tree search. It knows the rules and
 * its own view. Its budget is a count, never the clock, so seeded games repeat.
 */
export function searchBot<T extends GameTypes>(
  game: Game<T>,
  optionsFor?: (terms: Terms<T>, tables: SolverTables) => SearchOptions<T>,
): BotKind<T> {
  if (!canSample(game)) throw new Error(`${game.title} cannot be searched without "sample".`);
  return {
    name: 'search',
    summary: 'Tries its moves in many imagined games, and takes the best',
    create: (terms, seat, tables) => {
      const options = optionsFor?.(terms, tables) ?? {};
      return {
        decide: (view, random) => {
          const playouts = new Playouts({ game, terms, seat, options }, view, random);
          return bestAction(playouts, shuffled(playouts.actionsAt(view), random));
        },
      };
    },
  };
}

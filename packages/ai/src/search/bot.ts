import { type Game, type GameTypes, shuffled, type Terms } from '@parlor/core';
import type { BotKind } from '../bot-kind.ts';
import type { SolverTables } from '../tables/index.ts';
import { canSample, OVERDRAWN, Playouts, type SearchOptions } from './playouts.ts';

export type { SearchOptions };

/**
 * Sequential halving: the budget is split over rounds, and each round drops the worse half of the actions.
 * All that are left get the same playouts, with the same luck, so that a few tell them apart.
 */
function bestAction<T extends GameTypes>(
  playouts: Playouts<T>,
  actions: readonly T['action'][],
): T['action'] {
  let left = actions.map((action) => ({ action, total: 0 }));
  const rounds = Math.ceil(Math.log2(left.length));
  for (let round = 1, deal = 0; round <= rounds; round++) {
    while (deal === 0 || playouts.spent < round / rounds) {
      for (const candidate of left) {
        // Where one playout each is far over the budget, it chooses among those that it has tried.
        candidate.total += playouts.spent < OVERDRAWN ? playouts.play(candidate.action, deal) : -Infinity;
      }
      deal++;
    }
    left = left.sort((one, other) => other.total - one.total || 0).slice(0, Math.ceil(left.length / 2));
  }
  return left[0].action;
}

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

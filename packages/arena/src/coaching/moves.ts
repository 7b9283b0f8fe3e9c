import { type Decision, type Scale, worstOf } from '@parlor/ai';
import { type GameRecord, Match, type Seat } from '@parlor/core';
import type { GameDefinition, MoveName } from '../game-definition.ts';
import { costsSomething } from './wording.ts';

export type NamedDecision = Decision<unknown> & MoveName;

/** Adds to each of a record's moves the name by which a player knows it. */
export function namedMoves<Move extends { readonly step: number; readonly seat: Seat }>(
  game: GameDefinition,
  record: GameRecord,
  moves: readonly Move[],
): (Move & MoveName)[] {
  const match = new Match(game, record, { keepSteps: false });
  const names = new Map<number, MoveName | undefined>();
  if (game.nameMove) {
    let taken = 0;
    for (const { step, seat } of moves.toSorted((one, other) => one.step - other.step)) {
      while (taken < step) match.retake(record.steps[taken++]);
      names.set(step, game.nameMove(match.view(seat)));
    }
  }
  return moves.map((move) => ({
    ...move,
    ...(names.get(move.step) ?? { turn: `Move ${move.step + 1}`, dice: [] }),
  }));
}

/** "Turn 7, throw 2 (1 3 3 4 4)". */
export const moveName = ({ turn, dice }: MoveName): string =>
  dice.length > 0 ? `${turn} (${dice.join(' ')})` : turn;

/** The moves that a review lists, the costliest first. */
export function costlyMoves(
  game: GameDefinition,
  record: GameRecord,
  decisions: readonly Decision<unknown>[],
  scale: Scale,
): NamedDecision[] {
  const costly = decisions.filter(({ cost }) => costsSomething(cost, scale));
  return namedMoves(game, record, worstOf(costly));
}

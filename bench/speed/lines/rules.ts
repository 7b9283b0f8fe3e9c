import * as z from 'zod';
import { GAMES } from '@parlor/core/testing/games';
import { median } from '../../support/measure.ts';
import { boardgameIoMoves } from './baselines.ts';
import { type Line, probe } from './line.ts';

export const actionsASecond = (...args: string[]): number =>
  median(z.array(z.number()).parse(probe('actions', ...args)));

export function rulesLines(scratch: string): Line[] {
  const baseline = boardgameIoMoves(scratch);
  return Object.values(GAMES).map((game) => ({
    work: `${game.title} through the referee`,
    unit: 'actions/s',
    ours: actionsASecond(game.name),
    against: 'boardgame.io',
    baseline,
  }));
}

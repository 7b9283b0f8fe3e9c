import * as z from 'zod';
import { GAMES } from '@parlor/core/testing/games';
import { median } from '../../support/measure.ts';
import { boardgameIoMoves } from './baselines.ts';
import { type Line, probe } from './line.ts';

const actionsASecond = (...args: string[]): number =>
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

export const bigMapLines = (): Line[] => [
  {
    work: 'A Risk action on 420 territories',
    unit: 'µs',
    ours: 1e6 / actionsASecond('risk', 'big'),
    against: 'on world',
    baseline: 1e6 / actionsASecond('risk'),
  },
];

import { GAME_IDS, GAMES } from '@parlor/core';
import * as z from 'zod';
import { median } from '../../support/measure.ts';
import { boardgameIoMoves } from './baselines.ts';
import { type Line, probe } from './line.ts';

const actionsASecond = (...args: string[]): number =>
  median(z.array(z.number()).parse(probe('actions', ...args)));

export function rulesLines(scratch: string): Line[] {
  const baseline = boardgameIoMoves(scratch);
  return GAME_IDS.map((game) => ({
    work: `${GAMES[game].title} through the referee`,
    unit: 'actions/s',
    ours: actionsASecond(game),
    against: 'boardgame.io',
    baseline,
    target: { least: game === 'mancala' ? 400 : 150 },
  }));
}

export const bigMapLines = (): Line[] => [
  {
    work: 'A Risk action on 420 territories',
    unit: 'µs',
    ours: 1e6 / actionsASecond('risk', 'big'),
    against: 'on world',
    baseline: 1e6 / actionsASecond('risk'),
    target: { most: 3 },
  },
];

import { inlinePool } from '@parlor/platform';
import { lineUp } from '../../lineup.ts';
import { required } from '../../options.ts';
import { poolExecutor } from '../../runs/index.ts';
import { GAMES } from '../../testing/index.ts';
import { planSweep, playSweep } from '../index.ts';

/** `vary` is as typed, with a space between the keys: "seats=2,3 target=500,1000". */
export const gridFor = (game, vary, assignments = []) => ({
  game: GAMES[game] ?? game,
  assignments,
  axes: vary
    .split(' ')
    .map((axis) => axis.split('='))
    .map(([key, texts]) => ({ key, texts: texts.split(',') })),
});

export function planned(game, vary, { players = ['greedy'], set = [], ...options } = {}) {
  const grid = gridFor(game, vary, set);
  const seatings = lineUp(
    grid.game,
    players.map((player) => ({ player })),
  );
  return planSweep({
    ...grid,
    players: seatings,
    maps: [],
    gamesEach: 60,
    maxTurns: null,
    seed: 3,
    independent: false,
    ...options,
  });
}

export const sweepOf = (...request) => required(planned(...request));

export const played = (sweep, options = {}) =>
  playSweep(sweep, { executor: poolExecutor(inlinePool), ...options });

import { mediansOf, parlor } from '../../support/measure.ts';
import { type Line, probe } from './line.ts';

const ROUNDS = 3;
/** Of the bare loop. A tournament on one worker takes no less. */
const SECONDS = 22;
// Cheap bots, so that the cost of scheduling, counting and storing shows.
const [GAME, PLAYERS] = ['farkle', 'greedy,cautious'];

export function tournamentLines(scratch: string): Line[] {
  const bareLoop = (): number => Number(probe('bare-loop', GAME, PLAYERS));
  const games = 2 * Math.round((SECONDS * bareLoop()) / 2);
  const command = `tournament ${GAME} --players ${PLAYERS} --games ${games} --seed 1 --workers`;
  const onWorkers = (workers: number) => (): number =>
    games / parlor(`${command} ${workers}`, scratch).seconds;
  const [bare, one, two] = mediansOf(ROUNDS, [bareLoop, onWorkers(1), onWorkers(2)]);
  return [
    {
      work: 'A tournament on 2 workers',
      unit: 'games/s',
      ours: two,
      against: '1 worker',
      baseline: one,
    },
    {
      work: 'A stored tournament on 1 worker',
      unit: 'games/s',
      ours: one,
      against: 'the bare loop',
      baseline: bare,
    },
  ];
}

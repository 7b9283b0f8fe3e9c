import { fraction, placesBy, Purpose, range, Stream } from '@parlor/core';
import { inlinePool } from '@parlor/platform';
import { lineUp } from '../../lineup.ts';
import { required } from '../../options.ts';
import { SimulationTally } from '../../simulation/index.ts';
import { ELO_PER_LOG_ODDS } from '../../statistics/index.ts';
import { GAMES } from '../../testing/index.ts';
import { TournamentTally } from '../../tournament/index.ts';
import { batchesOf, packOutcome } from '../batch.ts';
import { playRun, poolExecutor } from '../index.ts';
import { planRun } from '../plan.ts';
import { Schedule, seatedIn } from '../schedule.ts';

export const requestFor = (game, players, options = {}) => ({
  game: GAMES[game],
  settings: GAMES[game].settings.defaults,
  players: lineUp(
    GAMES[game],
    players.map((player) => ({ player })),
  ),
  gamesEach: 12,
  seed: 7,
  ...options,
});

export const runOf = (game, players, options = {}) => required(planRun(requestFor(game, players, options)));

export const runTournament = (run, options) => playRun(run, new TournamentTally(run), options);

export const runSimulation = (run, options = {}) =>
  playRun(run, new SimulationTally(run), { executor: poolExecutor(inlinePool), ...options });

export const simulationOf = (game, count, { player = 'greedy', ...options } = {}) =>
  runOf(game, [player], { seats: 1, gamesEach: count, seed: 1, ...options });

/** Counts a run whose games are not played: `merits` gives a number for each seat, the highest winning. */
export function imagine(run, merits) {
  const schedule = new Schedule(run);
  const tally = new TournamentTally(run);
  for (const batch of batchesOf(run)) {
    const outcomes = [];
    let game = 0;
    for (const offset of range(batch.blocks)) {
      const block = schedule.blockAt(batch.firstBlock + offset);
      for (const rotation of range(block.games)) {
        const scores = merits(seatedIn(block, rotation), schedule.seedOf(block, rotation), rotation);
        packOutcome(outcomes, game++, { places: placesBy(scores), scores, turns: 1, cutOff: false }, []);
      }
    }
    tally.addBatch(batch, { outcomes });
    if (tally.finished) break;
  }
  return tally;
}

/** Plackett–Luce games. Half the time a seat has the luck of its block, as with dice from a shared seed. */
export const playersRated = (elos) => (seated, seed, rotation) => {
  const ofBlock = new Stream(seed, Purpose.deal);
  const ofGame = new Stream(seed, Purpose.turn, rotation);
  return seated.map((player) => {
    const [shared, own] = [fraction(ofBlock), fraction(ofGame)];
    return elos[player] / ELO_PER_LOG_ODDS - Math.log(-Math.log(ofGame.below(2) ? shared : own));
  });
};

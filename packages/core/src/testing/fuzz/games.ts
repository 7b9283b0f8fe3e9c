import { anyAction, type Game, type GameTypes, Match, range } from '../../index.ts';
import { everySetting, setupFor } from '../setups.ts';
import { demand } from './run.ts';

const SAMPLES = 24;

/** Takes random steps, which must all be legal, until the match ends or has that many more. */
export function playOn<T extends GameTypes>(match: Match<T>, steps: number): void {
  for (let left = steps, seat = match.actor; left > 0 && seat !== undefined; left--, seat = match.actor) {
    const refusal = match.play(anyAction(match.game, match.choices(), match.luckOf(seat)));
    demand(refusal === undefined, `A choice is illegal: ${refusal}`);
  }
  demand(match.outcome?.scores.every(Number.isFinite) !== false, 'A score is no number.');
}

/** Matches under a spread of settings and seats, stopped at points up to `mostSteps`, on the smallest map. */
export function sampleMatches<T extends GameTypes>(game: Game<T>, mostSteps: number): Match<T>[] {
  const sets = everySetting(game);
  const boards = [...(game.maps?.builtIn.values() ?? [])].map((board) => board());
  const [board] = boards.sort((one, other) => JSON.stringify(one).length - JSON.stringify(other).length);
  return range(SAMPLES).map((index) => {
    const set = sets[Math.floor((((index * 7) % SAMPLES) * sets.length) / SAMPLES)];
    const seats = Math.min(game.seats[1], game.seats[0] + (index % 3));
    const match = new Match(game, setupFor(game, { set, seats, board, seed: index + 1 }));
    playOn(match, Math.ceil(mostSteps * (index / SAMPLES) ** 2));
    return match;
  });
}

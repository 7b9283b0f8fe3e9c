// What `advise`, `solve` and `review` answer, for `--json` and the library alike.
import { type Account, type Advice, type Decision, type Review, type Solver, tableFrom } from '@parlor/ai';
import { type GameRecord, type SettingValues, termsOf } from '@parlor/core';
import { coachOf, type GameDefinition } from '../game-definition.ts';
import { required } from '../options.ts';
import type { CoachingDependencies } from './coaching.ts';

export const adviceJson = ({
  options,
  exact,
  scale,
}: Advice<unknown>): Advice<unknown> & { best: unknown; value: number } => ({
  best: options[0].action,
  value: options[0].value,
  ...(scale !== undefined && { scale }),
  exact,
  options,
});

interface ReviewJson {
  readonly game: string;
  readonly scale: string;
  readonly exact: boolean;
  readonly sampled?: true;
  readonly players: readonly (Account & { readonly player: string; readonly values: readonly number[] })[];
  readonly decisions: readonly Decision<unknown>[];
}

export const reviewJson = (
  game: GameDefinition,
  record: GameRecord,
  review: Review<unknown>,
): ReviewJson => ({
  game: game.name,
  scale: coachOf(game, termsOf(record)).scale.name,
  exact: review.exact,
  ...(review.sampled && { sampled: true }),
  players: record.seats.map(({ name }, seat) => ({
    player: name,
    ...review.accounts[seat],
    values: review.course[seat],
  })),
  decisions: review.decisions,
});

interface Solved {
  readonly json: {
    readonly game: string;
    readonly settings: SettingValues;
    readonly seconds: number;
    readonly value: number;
  };
  readonly lines: readonly string[];
}

export async function solveGame(
  game: GameDefinition,
  solver: Solver,
  settings: SettingValues,
  { tables, onProgress }: CoachingDependencies,
): Promise<Solved> {
  const spec = required(solver.table(settings));
  const began = performance.now();
  const { json, lines } = solver.report(settings, tableFrom(await tables.load([spec], onProgress), spec));
  const seconds = Math.round(performance.now() - began) / 1000;
  return {
    json: { game: game.name, settings, seconds, ...json },
    lines: [...lines, `It took ${seconds.toFixed(2)} s.`],
  };
}

import { isDeepStrictEqual } from 'node:util';
import type { Advice, Option, Scale } from '../coach.ts';

/** A smaller cost is no fault of the move: a solver's values are only about this precise. */
const NEGLIGIBLE = 1e-9;

export type Grade = 'best' | 'good' | 'mistake' | 'blunder';

/** What the coach makes of one move. */
export interface Verdict<Action> {
  readonly played: Option<Action>;
  readonly best: Option<Action>;
  readonly cost: number;
  readonly grade: Grade;
  readonly exact: boolean;
}

/** The order of fields, dice or cards makes no other action. Nor does an empty list for one left out. */
function spelled(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spelled).sort().join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).filter(([, field]) => spelled(field) !== '[]');
  return spelled(fields.map(([key, field]) => `${key}:${spelled(field)}`));
}

export function gradeOf(cost: number, { blunder }: Scale): Grade {
  if (cost === 0) return 'best';
  if (cost >= blunder) return 'blunder';
  return cost >= blunder / 3 ? 'mistake' : 'good';
}

/** The advice must have been asked for with the action as `alsoValue`. */
export function verdictOn<Action>(
  action: Action,
  { options, exact }: Advice<Action>,
  scale: Scale,
): Verdict<Action> {
  const wanted = spelled(action);
  // In a game file, [from, to] and [to, from] may be two moves.
  const played =
    options.find((option) => isDeepStrictEqual(option.action, action)) ??
    options.find((option) => spelled(option.action) === wanted);
  if (played === undefined) throw new Error(`The coach did not value ${JSON.stringify(action)}.`);
  const [best] = options;
  const cost = best.value - played.value > NEGLIGIBLE ? best.value - played.value : 0;
  return { played, best, cost, grade: gradeOf(cost, scale), exact };
}

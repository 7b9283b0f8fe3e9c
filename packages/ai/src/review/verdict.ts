import type { Advice, Option, Scale } from '../coach.ts';

/** Sums of floating-point values differ by about this much for moves that are equally good. */
const ROUNDING = 1e-9;

export const GRADES = ['best', 'good', 'mistake', 'blunder'] as const;
export type Grade = (typeof GRADES)[number];

/** What the coach makes of one move. */
export interface Verdict<Action> {
  readonly played: Option<Action>;
  readonly best: Option<Action>;
  readonly cost: number;
  readonly grade: Grade;
  readonly exact: boolean;
}

/** The order of fields, dice or cards makes no other action. */
function spelled(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(spelled).sort().join()}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  return spelled(Object.entries(value).map(([key, field]) => `${key}:${spelled(field)}`));
}

function gradeOf(cost: number, { blunder }: Scale): Grade {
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
  const played = options.find((option) => spelled(option.action) === wanted);
  if (played === undefined) throw new Error(`The coach did not value ${JSON.stringify(action)}.`);
  const [best] = options;
  const cost = best.value - played.value > ROUNDING ? best.value - played.value : 0;
  return { played, best, cost, grade: gradeOf(cost, scale), exact };
}

import {
  accept,
  folded,
  groupingAdvice,
  percent,
  quoted,
  readWholeNumber,
  refuse,
  type Result,
} from '@parlor/core';
import {
  DICE,
  farkle,
  FARKLES_FOR_PENALTY,
  type FarkleSettings,
  type FarkleTypes,
  type FarkleView,
  POINT_STEP,
} from '@parlor/core/farkle';
import * as z from 'zod';
import type { Adviser } from '../expert.ts';
import { readFields } from '../position.ts';
import { adviceOn, farkleCoach } from './coach.ts';
import { type Position, whyImpossible } from './impossible.ts';
import { openingView } from './opening-view.ts';

const MOST_POINTS = 1_000_000;
const EXAMPLES = [
  'parlor advise farkle 113344',
  'parlor advise farkle 1 2 2 6 --turn-total 150 --me 3450 --opponent 600',
];

const OPENED_FLAG = {
  name: 'opened',
  value: 'yes|no',
  meaning: 'yes if you have opened, though your score is 0',
};

/** The flags that take a number, each with the field of a position that it gives. */
const FLAGS = [
  { name: 'me', field: 'me', value: 'points', meaning: 'your banked score (default 0)' },
  { name: 'opponent', field: 'opponent', value: 'points', meaning: "the best rival's score (default 0)" },
  { name: 'turn-total', field: 'turnTotal', value: 'points', meaning: 'kept before this roll (default 0)' },
  { name: 'farkles', field: 'farkles', value: 'n', meaning: 'your farkles in a row (default 0)' },
];

function positionSchema(): z.ZodType<Position> {
  const points = (field: string): z.ZodInt => {
    const error = `"${field}" must be a multiple of ${POINT_STEP} from 0 to ${MOST_POINTS}, as a plain number.`;
    return z.int({ error }).min(0).max(MOST_POINTS).multipleOf(POINT_STEP);
  };
  const error = `"roll" must list 1 to ${DICE} dice, each from 1 to 6.`;
  return z.object(
    {
      me: points('me'),
      opponent: points('opponent'),
      turnTotal: points('turnTotal'),
      roll: z.array(z.int({ error }).min(1).max(6), { error }).min(1).max(DICE),
      farkles: z.int({ error: '"farkles" must be 0, 1 or 2.' }).min(0).lt(FARKLES_FOR_PENALTY).default(0),
      opened: z.boolean({ error: '"opened" must be true or false.' }).optional(),
    },
    { error: 'A Farkle position is an object with "me", "opponent", "turnTotal" and "roll".' },
  );
}
let schema: z.ZodType<Position> | undefined;

function fromWords(words: readonly string[], flags: Partial<Record<string, string>>): Result<unknown> {
  const faces = words.join('').replace(/[\s,;.\-/[\]]/g, '');
  if (faces === '') return refuse(`Give the dice that were just thrown. Try: ${EXAMPLES[1]}`);
  if (!/^[1-6]{1,6}$/.test(faces))
    return refuse(
      `${quoted(words.join(' '))} is not 1 to ${DICE} dice, each from 1 to 6. Try: ${EXAMPLES[1]}`,
    );
  const position: Record<string, unknown> = { roll: Array.from(faces, Number) };
  for (const { name, field } of FLAGS) {
    const typed = flags[name] ?? '0';
    // Points have no fractions, so 3.450 can only be thousands.
    const text = typed.replaceAll('.', ',');
    position[field] = readWholeNumber(text);
    if (position[field] === undefined)
      return refuse(`--${name} takes a whole number, not ${quoted(typed)}.${groupingAdvice(text)}`);
  }
  if (flags.opened === undefined) return accept(position);
  const answer = folded(flags.opened);
  return answer === 'yes' || answer === 'no'
    ? accept({ ...position, opened: answer === 'yes' })
    : refuse(`--opened takes yes or no, not ${quoted(flags.opened)}.`);
}

function viewOf(
  { me, opponent, turnTotal, roll, farkles, opened = me > 0 }: Position,
  settings: FarkleSettings,
): FarkleView {
  const finalRoundBy = opponent >= settings.target ? 1 : null;
  return {
    ...openingView(2, null, settings),
    opened: settings.opening > 0 ? [opened, opponent > 0] : null,
    scores: [me, opponent],
    farkles: [farkles, 0],
    turnTotal,
    roll,
    finalRoundBy,
  };
}

export const farkleAdviser: Adviser<FarkleTypes> = {
  settings: farkle.settings,
  tables: farkleCoach.tables,
  valueName: 'chances to win',
  show: (chance) => percent(chance, 2),
  flags: [...FLAGS, OPENED_FLAG],
  examples: EXAMPLES,
  fromWords,
  read: (given, settings) => {
    const position = readFields((schema ??= positionSchema()), given);
    if (!position.ok) return position;
    const reason = whyImpossible(position.value, settings);
    if (reason !== undefined) return refuse(reason);
    return accept((tables) => adviceOn(viewOf(position.value, settings), settings, tables));
  },
};

import { accept, folded, quoted, readWholeNumber, refuse, type Result } from '@parlor/core';
import { isHigher, MIA, mia, type MiaTypes, spoken, type Value, valueOfDice } from '@parlor/core/mia';
import * as z from 'zod';
import type { Adviser } from '../expert.ts';
import { readFields } from '../position.ts';
import type { Said } from './claim.ts';
import { miaCoach, showValue } from './coach.ts';
import { adviceOn } from './options.ts';
import { solutionIn } from './solution.ts';

const MOST_SEATS = 64;
const MIA_NAMES = ['mia', 'mäxchen', 'maexchen', 'maxchen', 'meier'];
const TWO_FACES = /^([1-6]) ?[-,/:+&]? ?([1-6])$/;

const written = (what: string): z.ZodType<string> =>
  z.union([z.string(), z.number()], `Give ${what} as two dice, such as "61".`).transform(String);

const SEATS_RULE = `The number of seats must be a whole number from 2 to ${MOST_SEATS}.`;

/** An announcement may also be spelled as in a view, which tells whether it was made blind. */
const positionSchema = z.object(
  {
    announcements: z.array(
      z.union(
        [
          written('an announcement').transform((value) => ({ value, looked: true })),
          z.object({ value: written('an announcement'), looked: z.boolean().default(true) }),
        ],
        'Give each announcement like "61", or like {"value":"61","looked":false} if it was made blind.',
      ),
      'Give "announcements" as a list, oldest first, such as ["43","61"], or [] if there are none yet.',
    ),
    roll: written('"roll"').nullish(),
    seats: z.int(SEATS_RULE).min(2, SEATS_RULE).max(MOST_SEATS, SEATS_RULE).default(2),
  },
  'A position of Mia is an object such as {"announcements":["43","61"],"roll":"52"}.',
);

function readValue(text: string): Result<Value> {
  if (MIA_NAMES.includes(folded(text))) return accept(MIA);
  const faces = TWO_FACES.exec(text.trim());
  if (faces !== null) return accept(valueOfDice(Number(faces[1]), Number(faces[2])));
  return refuse(
    `${quoted(text)} is not a value of two dice. Write two faces from 1 to 6, such as 61, or Mia.`,
  );
}

function readAnnouncements(given: readonly { value: string; looked: boolean }[]): Result<Said[]> {
  const announcements: Said[] = [];
  for (const { value: text, looked } of given) {
    const read = readValue(text);
    if (!read.ok) return read;
    const { value } = read;
    const standing = announcements.at(-1)?.value;
    if (value === MIA)
      return refuse('Mia is shown at once and ends the round, so nothing is left to decide.');
    if (standing !== undefined && !isHigher(value, standing)) {
      return refuse(
        `${spoken(value)} does not beat ${standing}, so it would have ended the round. Give the announcements oldest first.`,
      );
    }
    announcements.push({ value, looked });
  }
  return accept(announcements);
}

export const miaAdviser: Adviser<MiaTypes> = {
  settings: mia.settings,
  tables: miaCoach.tables,
  valueName: 'what the round adds to your lead',
  show: showValue,
  flags: [
    { name: 'roll', value: 'dice', meaning: 'your roll, if you have rolled and looked' },
    { name: 'seats', value: 'n', meaning: 'how many are playing (default: 2)' },
  ],
  examples: [
    'parlor advise mia 43 61',
    'parlor advise mia 54 --roll 32',
    'parlor advise mia 52 63 blind --seats 4',
  ],
  fromWords: (words, { roll, seats }) => {
    const announcements: { value: string; looked: boolean }[] = [];
    for (const word of words.flatMap((text) => text.match(/[^\s,;]+/g) ?? [])) {
      const latest = announcements.at(-1);
      if (folded(word) !== 'blind') announcements.push({ value: word, looked: true });
      else if (latest !== undefined) latest.looked = false;
      else return refuse('Put "blind" after the announcement that was made blind, such as: 43 61 blind');
    }
    return accept({
      announcements,
      roll,
      seats: seats === undefined ? undefined : (readWholeNumber(seats) ?? NaN),
    });
  },
  read: (given, settings) => {
    const fields = readFields(positionSchema, given);
    if (!fields.ok) return fields;
    const { roll: text, seats } = fields.value;
    const announcements = readAnnouncements(fields.value.announcements);
    if (!announcements.ok) return announcements;
    const roll = typeof text === 'string' ? readValue(text) : accept(null);
    if (!roll.ok) return roll;
    const phase = roll.value === null ? 'check-or-roll' : 'announce';
    return accept(() =>
      adviceOn(solutionIn(settings, 1, seats), {
        phase,
        announcements: announcements.value,
        roll: roll.value,
      }),
    );
  },
};

import { accept, quoted, readWholeNumber, refuse, type Result } from '@parlor/core';
import {
  type Box,
  DICE_COUNT,
  hasJokers,
  type SheetKind,
  sheetKindOf,
  UPPER_BOXES,
  yatzy,
  type YatzySettings,
  type YatzyTypes,
} from '@parlor/core/yatzy';
import type { Adviser } from '../expert.ts';
import { readBoxes } from './box-names.ts';
import { adviceOn, yatzyCoach } from './coach.ts';
import { readPosition } from './position.ts';
import { prospectsFrom } from './prospects-table.ts';

type Flags = Readonly<Partial<Record<string, string>>>;

const EXAMPLES = [
  'parlor advise yatzy 13344 --throws-left 2',
  'parlor advise yatzy 25566 --filled ones,fours,pair --upper 15',
  'parlor advise yatzy 34566 --throws-left 0 --open sixes,house,yatzy --upper 47',
  'parlor advise yatzy 44442 --set sheet=yahtzee --filled yahtzee --yahtzee 50',
];

function openBoxes({ open, filled }: Flags, kind: SheetKind): Result<readonly Box[]> {
  if (open !== undefined && filled !== undefined) return refuse('Give --open or --filled, not both.');
  const named = readBoxes(open ?? filled ?? '', kind);
  if (!named.ok) return named;
  const boxes = kind.boxes.filter((box) => named.value.includes(box) === (open !== undefined));
  return boxes.length > 0 ? accept(boxes) : refuse('No box is open, so the game is over.');
}

/** The part of a position that says what the Yahtzee box holds. */
function yahtzeeBox({ yahtzee }: Flags, open: readonly Box[], settings: YatzySettings): Result<object> {
  if (yahtzee === undefined) {
    return hasJokers(settings) && !open.includes('yahtzee')
      ? refuse('Yahtzee is filled, and its bonus depends on what it holds. Give --yahtzee 50 or --yahtzee 0.')
      : accept({});
  }
  const points = readWholeNumber(yahtzee);
  if (points !== 0 && points !== 50) return refuse(`--yahtzee takes 50 or 0, not ${quoted(yahtzee)}.`);
  if (open.includes('yahtzee'))
    return refuse('--yahtzee is for a filled Yahtzee box. Add it to --filled, or leave it out of --open.');
  return accept({ yahtzeeScored: points > 0 });
}

function fromWords(words: readonly string[], flags: Flags, settings: YatzySettings): Result<unknown> {
  const faces = words.join('').replace(/[\s,;.\-/[\]]/g, '');
  if (faces === '') return refuse(`Give the five dice on the table. Try: ${EXAMPLES[0]}`);
  if (!/^[1-6]{5}$/.test(faces))
    return refuse(
      `${quoted(words.join(' '))} is not ${DICE_COUNT} dice, each from 1 to 6. Try: ${EXAMPLES[0]}`,
    );
  const open = openBoxes(flags, sheetKindOf(settings));
  if (!open.ok) return open;
  const { 'throws-left': throwsLeft = '2', upper = '0' } = flags;
  if (!/^[0-2]$/.test(throwsLeft.trim()))
    return refuse(`--throws-left takes 0, 1 or 2, not ${quoted(throwsLeft)}.`);
  const upperSum = readWholeNumber(upper);
  if (upperSum === undefined) return refuse(`--upper takes a whole number, not ${quoted(upper)}.`);
  if (flags.upper === undefined && UPPER_BOXES.some((box) => !open.value.includes(box)))
    return refuse(
      'Some of ones to sixes are filled, and the bonus depends on their sum. Give it with --upper.',
    );
  const yahtzee = yahtzeeBox(flags, open.value, settings);
  if (!yahtzee.ok) return yahtzee;
  return accept({
    open: open.value,
    upper: upperSum,
    dice: Array.from(faces, Number),
    throwsLeft: Number(throwsLeft),
    ...yahtzee.value,
  });
}

export const yatzyAdviser: Adviser<YatzyTypes> = {
  settings: yatzy.settings,
  tables: yatzyCoach.tables,
  valueName: 'points still to come',
  show: (points) => points.toFixed(2),
  flags: [
    { name: 'throws-left', value: 'n', meaning: '2 after the first throw (default), 1 or 0' },
    { name: 'open', value: 'boxes', meaning: 'the open boxes, with commas (default all)' },
    { name: 'filled', value: 'boxes', meaning: 'or the filled ones' },
    { name: 'upper', value: 'points', meaning: 'the sum of ones to sixes so far' },
    { name: 'yahtzee', value: 'points', meaning: 'what a filled Yahtzee box holds: 50 or 0' },
  ],
  examples: EXAMPLES,
  fromWords,
  read: (given, settings) => {
    const position = readPosition(given, settings);
    return position.ok
      ? accept((tables) => adviceOn(position.value, prospectsFrom(tables, settings)))
      : position;
  },
};

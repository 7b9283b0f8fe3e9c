import { accept, percent, quoted, readWholeNumber, refuse, type Result } from '@parlor/core';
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
import { adviceAgainst, winCoach } from './win-coach.ts';

type Flags = Readonly<Partial<Record<string, string>>>;

const AGAINST_RIVAL =
  'parlor advise yatzy 34566 --open chance --upper 60 --total 205 --rival-open none --rival-total 232';
const EXAMPLES = [
  'parlor advise yatzy 13344 --throws-left 2',
  'parlor advise yatzy 25566 --filled ones,fours,pair --upper 15',
  'parlor advise yatzy 34566 --throws-left 0 --open sixes,house,yatzy --upper 47',
  'parlor advise yatzy 44442 --set sheet=yahtzee --filled yahtzee --yahtzee 50',
  AGAINST_RIVAL,
];

/** Whose sheet some flags describe: the player's own, or with this before their names, the rival's. */
type Prefix = '' | 'rival-';

function openBoxes(flags: Flags, prefix: Prefix, kind: SheetKind): Result<readonly Box[]> {
  const [open, filled] = [flags[`${prefix}open`], flags[`${prefix}filled`]];
  if (open !== undefined && filled !== undefined)
    return refuse(`Give --${prefix}open or --${prefix}filled, not both.`);
  const named = readBoxes(open ?? filled ?? '', kind);
  if (!named.ok) return named;
  const boxes = kind.boxes.filter((box) => named.value.includes(box) === (open !== undefined));
  return boxes.length > 0 || prefix !== '' ? accept(boxes) : refuse('No box is open, so the game is over.');
}

/** The part of a sheet that says what the Yahtzee box holds. */
function yahtzeeBox(
  flags: Flags,
  prefix: Prefix,
  open: readonly Box[],
  settings: YatzySettings,
): Result<object> {
  const [flag, yahtzee] = [`--${prefix}yahtzee`, flags[`${prefix}yahtzee`]];
  if (yahtzee === undefined) {
    return hasJokers(settings) && !open.includes('yahtzee') && open.length > 0
      ? refuse(`Yahtzee is filled, and its bonus depends on what it holds. Give ${flag} 50 or ${flag} 0.`)
      : accept({});
  }
  const points = readWholeNumber(yahtzee);
  if (points !== 0 && points !== 50) return refuse(`${flag} takes 50 or 0, not ${quoted(yahtzee)}.`);
  if (open.includes('yahtzee'))
    return refuse(
      `${flag} is for a filled Yahtzee box. Add it to --${prefix}filled, or leave it out of --${prefix}open.`,
    );
  return accept({ yahtzeeScored: points > 0 });
}

function pointsIn(flags: Flags, name: string): Result<number> {
  const typed = flags[name] ?? '0';
  const points = readWholeNumber(typed);
  return points === undefined
    ? refuse(`--${name} takes a whole number, not ${quoted(typed)}.`)
    : accept(points);
}

function sheetIn(flags: Flags, prefix: Prefix, settings: YatzySettings): Result<object> {
  const open = openBoxes(flags, prefix, sheetKindOf(settings));
  if (!open.ok) return open;
  const upper = pointsIn(flags, `${prefix}upper`);
  if (!upper.ok) return upper;
  const isUnderWay = open.value.length > 0 && UPPER_BOXES.some((box) => !open.value.includes(box));
  if (flags[`${prefix}upper`] === undefined && isUnderWay)
    return refuse(
      `Some of ones to sixes are filled, and the bonus depends on their sum. Give it with --${prefix}upper.`,
    );
  const yahtzee = yahtzeeBox(flags, prefix, open.value, settings);
  return yahtzee.ok ? accept({ open: open.value, upper: upper.value, ...yahtzee.value }) : yahtzee;
}

/** The part of a position that makes it a contest. */
function rivalIn(flags: Flags, settings: YatzySettings): Result<object> {
  if (!Object.keys(flags).some((name) => name === 'total' || name.startsWith('rival-'))) return accept({});
  if (flags.total === undefined || flags['rival-total'] === undefined)
    return refuse(
      `To play against a rival's sheet, give both --total and --rival-total. Try: ${AGAINST_RIVAL}`,
    );
  const [total, rivalTotal] = [pointsIn(flags, 'total'), pointsIn(flags, 'rival-total')];
  if (!total.ok) return total;
  if (!rivalTotal.ok) return rivalTotal;
  const rival = sheetIn(flags, 'rival-', settings);
  return rival.ok
    ? accept({ total: total.value, rivals: [{ ...rival.value, total: rivalTotal.value }] })
    : rival;
}

function fromWords(words: readonly string[], flags: Flags, settings: YatzySettings): Result<unknown> {
  const faces = words.join('').replace(/[\s,;.\-/[\]]/g, '');
  if (faces === '') return refuse(`Give the five dice on the table. Try: ${EXAMPLES[0]}`);
  if (!/^[1-6]{5}$/.test(faces))
    return refuse(
      `${quoted(words.join(' '))} is not ${DICE_COUNT} dice, each from 1 to 6. Try: ${EXAMPLES[0]}`,
    );
  const { 'throws-left': throwsLeft = '2' } = flags;
  if (!/^[0-2]$/.test(throwsLeft.trim()))
    return refuse(`--throws-left takes 0, 1 or 2, not ${quoted(throwsLeft)}.`);
  const sheet = sheetIn(flags, '', settings);
  if (!sheet.ok) return sheet;
  const rival = rivalIn(flags, settings);
  if (!rival.ok) return rival;
  const dice = Array.from(faces, Number);
  return accept({ ...sheet.value, dice, throwsLeft: Number(throwsLeft), ...rival.value });
}

export const yatzyAdviser: Adviser<YatzyTypes> = {
  settings: yatzy.settings,
  tables: yatzyCoach.tables,
  valueName: 'points still to come',
  show: (points) => points.toFixed(2),
  againstRivals: { valueName: 'chances to win', show: (chance) => percent(chance, 2) },
  flags: [
    { name: 'throws-left', value: 'n', meaning: '2 after the first throw (default), 1 or 0' },
    { name: 'open', value: 'boxes', meaning: 'the open boxes, with commas (default all)' },
    { name: 'filled', value: 'boxes', meaning: 'or the filled ones' },
    { name: 'upper', value: 'points', meaning: 'the sum of ones to sixes so far' },
    { name: 'yahtzee', value: 'points', meaning: 'what a filled Yahtzee box holds: 50 or 0' },
    { name: 'total', value: 'points', meaning: 'your score so far, to play against a rival' },
    { name: 'rival-total', value: 'points', meaning: "the rival's score so far" },
    { name: 'rival-open', value: 'boxes', meaning: "the rival's open boxes, or none" },
    { name: 'rival-filled', value: 'boxes', meaning: "or the rival's filled ones" },
    { name: 'rival-upper', value: 'points', meaning: "the rival's sum of ones to sixes" },
    { name: 'rival-yahtzee', value: 'points', meaning: "what the rival's filled Yahtzee box holds" },
  ],
  examples: EXAMPLES,
  fromWords,
  read: (given, settings) => {
    const position = readPosition(given, settings);
    if (!position.ok) return position;
    const { contest } = position.value;
    return accept((tables) => {
      const prospects = prospectsFrom(tables, settings);
      if (contest === undefined) return adviceOn(position.value, prospects);
      const { total, rivals } = contest;
      return {
        ...adviceAgainst({ ...position.value, total }, rivals, prospects),
        scale: winCoach.scale.name,
      };
    });
  },
};

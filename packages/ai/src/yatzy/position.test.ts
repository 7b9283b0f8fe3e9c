import { yatzy, YATZY_SHEET } from '@parlor/core/yatzy';
import { expect, test } from 'vitest';
import { yatzyAdviser as adviser } from './adviser.ts';
import { readBoxes } from './box-names.ts';

const { defaults } = yatzy.settings;
const { boxes: BOXES, lowerBoxes: LOWER_BOXES } = YATZY_SHEET;
const YAHTZEE = { ...defaults, sheet: 'yahtzee' };
const OPENING = { open: BOXES, upper: 0, dice: [1, 3, 3, 4, 4], throwsLeft: 2 };
const without = (...filled) => BOXES.filter((box) => !filled.includes(box));

test.each([
  [{ upper: 3 }, /cannot be 3 while ones to sixes are all open/],
  [
    { open: without('fours', 'sixes'), upper: 15 },
    /with fours and sixes filled. The nearest sums are 14 and 16/,
  ],
  [{ open: without('twos'), upper: 12 }, /The most is 10/],
  [{ open: LOWER_BOXES, upper: 106 }, /The most is 105/],
  [{ upper: -1 }, /"upper" must/],
  [{ upper: undefined }, /"upper" must/],
  [{ open: [] }, /"open" must/],
  [{ open: ['pair', 'Pair'] }, /Pair is listed twice/],
  [{ open: ['chanse'] }, /Did you mean "chance"/],
  [{ dice: [1, 2, 3, 4] }, /"dice" must/],
  [{ dice: [1, 2, 3, 4, 7] }, /"dice" must/],
  [{ open: ['yahtzee'] }, /not on the Yatzy sheet. It needs the setting sheet=yahtzee/],
  [{ yahtzeeScored: true }, /sheet=yahtzee/],
  [{ throwsLeft: 3 }, /"throwsLeft" must/],
])('refuses %j', (changes, reason) => {
  expect(adviser.read({ ...OPENING, ...changes }, defaults).reason).toMatch(reason);
});

test.each([
  [{ open: ['pair'] }, /Pair is not on the Yahtzee sheet/],
  [{ open: ['yahtzee'], yahtzeeScored: true }, /cannot hold 50 while it is open/],
  [{ open: ['chance'], yahtzeeScored: 50 }, /"yahtzeeScored" must/],
])('on the Yahtzee sheet refuses %j', (changes, reason) => {
  expect(adviser.read({ ...OPENING, ...changes }, YAHTZEE).reason).toMatch(reason);
});

test('the short form must say what a filled Yahtzee box holds, where that matters', () => {
  const read = (flags, settings = YAHTZEE) => adviser.fromWords(['13344'], flags, settings);
  expect(read({ filled: 'kniffel', yahtzee: '50' }).value.yahtzeeScored).toBe(true);
  expect(read({ filled: 'yahtzee', yahtzee: '0' }).value.yahtzeeScored).toBe(false);
  expect(read({ filled: 'yahtzee' }, { ...YAHTZEE, joker: 'none' }).ok).toBe(true);
  expect(read({ filled: 'yahtzee' }).reason).toMatch(/Give --yahtzee 50 or/);
  expect(read({ filled: 'yahtzee', yahtzee: '5' }).reason).toMatch(/takes 50 or 0/);
  expect(read({ yahtzee: '50' }).reason).toMatch(/for a filled Yahtzee box/);
  expect(read({ filled: '2p' }).reason).toMatch(/Two pairs is not on the Yahtzee sheet/);
});

test('forced order allows only sheets filled from the top', () => {
  const read = (open) => adviser.read({ ...OPENING, open }, { ...defaults, order: 'forced' });
  BOXES.forEach((_, row) => expect(read(BOXES.slice(row)).ok).toBe(true));
  expect(read(without('ones', 'pair')).reason).toMatch(/Pair cannot be filled while Twos is open/);
});

test.each([['13344'], ['1', '3', '3', '4', '4'], ['1,3,3,4,4'], ['[1, 3, 3, 4, 4]']])(
  'reads the dice %s',
  (...words) => {
    expect(adviser.fromWords(words, {}, defaults).value).toEqual(OPENING);
  },
);

test('takes the open boxes or the filled ones', () => {
  const position = (flags) => adviser.fromWords(['13344'], flags, defaults).value;
  expect(position({ filled: 'sixes,pair', upper: '18' })).toEqual({
    ...OPENING,
    open: without('sixes', 'pair'),
    upper: 18,
  });
  expect(position({ open: 'yatzy,1s', upper: '60', 'throws-left': '0' })).toEqual({
    ...OPENING,
    open: ['ones', 'yatzy'],
    upper: 60,
    throwsLeft: 0,
  });
});

test.each([
  [[], {}, /Give the five dice/],
  [['1334'], {}, /is not 5 dice/],
  [['13344'], { 'throws-left': '3' }, /takes 0, 1 or 2/],
  [['13344'], { upper: 'ten' }, /takes a whole number/],
  [['13344'], { open: 'pair', filled: 'ones' }, /not both/],
  [['13344'], { filled: 'all' }, /game is over/],
  [['13344'], { filled: 'ones' }, /Give it with --upper/],
  [['13344'], { filled: 'f' }, /could be fours, fives, four-of-a-kind or full-house/],
])('refuses the short form %j %j', (words, flags, reason) => {
  expect(adviser.fromWords(words, flags, defaults).reason).toMatch(reason);
});

test.each([
  [BOXES.join(), BOXES],
  [BOXES.join(' ').replaceAll('-', ' ').toUpperCase(), BOXES],
  ['aces 2s three 4 five six', BOXES.slice(0, 6)],
  ['one pair; 2 pairs, 3k 4 of a kind small big house ch Yahtzee,', LOWER_BOXES],
  ['two, pair', ['twos', 'pair']],
])('reads the boxes %s', (text, boxes) => {
  expect(readBoxes(text, YATZY_SHEET).value).toEqual(boxes);
});

const LAST_TURN = { ...OPENING, open: ['chance'], upper: 63, total: 200 };
const RIVAL = { open: ['yatzy'], upper: 50, total: 180 };

test.each([
  [{ total: undefined }, /each sheet needs its "total"/],
  [{ total: 112 }, /^A total of 112 cannot be made.* from 113 to 302/],
  [{ rivals: RIVAL }, /"rivals" must list/],
  [{ rivals: new Array(6).fill(RIVAL) }, /up to 5 sheets/],
  [{ rivals: [{ ...RIVAL, total: 1e9 }] }, /^On a rival's sheet: A total of/],
  [{ rivals: [{ ...RIVAL, open: ['pair', 'chance'] }] }, /must have 0 or 1 open boxes, not 2/],
  [{ rivals: [{ ...RIVAL, upper: 106 }] }, /^On a rival's sheet: .*The most is 105/],
])('against a rival refuses %j', (changes, reason) => {
  expect(adviser.read({ ...LAST_TURN, rivals: [RIVAL], ...changes }, defaults).reason).toMatch(reason);
});

test("the short form names a rival's sheet as it does one's own, and a full one by its total", () => {
  const read = (flags) => adviser.fromWords(['13344'], { open: 'chance', upper: '63', ...flags }, defaults);
  const totals = { total: '200', 'rival-total': '180' };
  expect(read({ ...totals, 'rival-open': 'yatzy', 'rival-upper': '50' }).value).toEqual({
    ...LAST_TURN,
    rivals: [RIVAL],
  });
  expect(adviser.read(read({ ...totals, 'rival-open': 'none' }).value, defaults).ok).toBe(true);
  expect(read({ ...totals, 'rival-open': 'yatzy' }).reason).toMatch(/Give it with --rival-upper/);
  expect(read({ total: '200' }).reason).toMatch(/give both --total and --rival-total/);
});

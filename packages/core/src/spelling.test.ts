import { expect, test } from 'vitest';
import * as z from 'zod';
import { conformLoosely } from './spelling.ts';

const move = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('move-in'), toName: z.string() }),
  z.strictObject({ type: z.literal('end'), side: z.enum(['south', 'north']).nullable().default(null) }),
]);
const schema = z.object({ moves: z.array(move).readonly() });

test('keys and fixed words may have any case and padding, and free text is kept', () => {
  const given = {
    ' Moves': [
      { TYPE: 'Move-In ', TONAME: 'END ' },
      { Type: 'END', SIDE: 'North' },
    ],
  };
  expect(conformLoosely(schema, given).value).toEqual({
    moves: [
      { type: 'move-in', toName: 'END ' },
      { type: 'end', side: 'north' },
    ],
  });
});

test('a fault is named in the right spelling', () => {
  expect(conformLoosely(schema, { MOVES: [{ type: 'end', Side: 'east' }] }).reason).toMatch(
    /^moves\[0\]\.side: /,
  );
});

test('lists are limited together', () => {
  const lists = z.array(z.array(z.int()));
  expect(conformLoosely(lists, [[1], [2]], 'x', 4).ok).toBe(true);
  expect(conformLoosely(lists, [[1], [2, 3]], 'x', 4).reason).toBe(
    'x: Its lists hold more than the limit of 4 items.',
  );
});

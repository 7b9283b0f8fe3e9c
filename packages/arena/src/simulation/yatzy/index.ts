import { sum } from '@parlor/core';
import { BONUS, BOXES, scoresIn, type YatzyTypes } from '@parlor/core/yatzy';
import type { Solitaire } from '../solitaire.ts';

export const yatzySolitaire: Solitaire<YatzyTypes> = {
  measure: 'final score',
  measured: 'total',
  bounds: () => [0, BONUS + sum(BOXES.map((box) => Math.max(...scoresIn(box))))],
  columns: [...BOXES, 'bonus', 'total'],
  rowOf: ({ sheets: [{ boxes, bonus, total }] }) => [...BOXES.map((box) => boxes[box] ?? 0), bonus, total],
};

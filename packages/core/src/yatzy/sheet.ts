import { placesBy } from '../outcome.ts';
import { type Box, BOXES, faceOf, perBox } from './boxes.ts';
import type { YatzySettings } from './settings.ts';
import type { Sheet, YatzyView } from './types.ts';

export const BONUS = 50;

export const EMPTY_SHEET: Sheet = {
  boxes: perBox(() => null),
  open: BOXES,
  upper: 0,
  bonus: 0,
  total: 0,
  forfeited: false,
};

/** The sheet with points written in one of its open boxes. */
export function filled(sheet: Sheet, box: Box, points: number, settings: YatzySettings): Sheet {
  const boxes = { ...sheet.boxes };
  boxes[box] = points;
  const upper = faceOf(box) === undefined ? sheet.upper : sheet.upper + points;
  const bonus = upper >= settings['bonus-at'] ? BONUS : 0;
  return {
    boxes,
    open: sheet.open.filter((other) => other !== box),
    upper,
    bonus,
    total: sheet.total + points + bonus - sheet.bonus,
    forfeited: false,
  };
}

/** The boxes that the mover may fill now, from top to bottom. */
export function fillableBoxes({ mover, sheets }: YatzyView, { order }: YatzySettings): readonly Box[] {
  if (mover === null) return [];
  const { open } = sheets[mover];
  return order === 'forced' ? [open[0]] : open;
}

/** By total, with those who forfeited last. */
export const placesOf = (sheets: readonly Sheet[]): number[] =>
  placesBy(sheets.map(({ total, forfeited }) => (forfeited ? -Infinity : total)));

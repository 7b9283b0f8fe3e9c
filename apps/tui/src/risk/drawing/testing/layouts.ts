import { contactsOf, fillerOf, LABEL_WIDTH } from '@parlor/boards/risk/land';
import { range } from '@parlor/core';
import { atlasOf } from '@parlor/core/risk';
import { expect } from 'vitest';
import { layOutMap, zoomSizes } from '../index.ts';

/** The map's part of an 80×24 screen, with the panels under it and beside it. */
export const DOCKED = { width: 80, height: 13 };
export const BESIDE = { width: 52, height: 20 };

export const layOut = async (map, window, outlined = false) =>
  layOutMap.run({ map, outlined, ...zoomSizes(map, window, outlined)[0] });

/** Asserts that a drawing tells no lie, and counts the borders that it shows only on selection. */
export async function hiddenBorders(map, window, outlined) {
  const layout = await layOut(map, window, outlined);
  const { neighbours, borders } = atlasOf(map);
  const contacts = contactsOf(layout, neighbours.length);
  const touching = contacts.flatMap((others, own) => [...others].filter((b) => b > own).map((b) => [own, b]));
  expect(
    touching.filter(([a, b]) => !neighbours[a].includes(b)),
    `${map.name}: false contacts`,
  ).toEqual([]);
  expect(
    touching.filter(([a, b]) => layout.shades[a] === layout.shades[b]),
    map.name,
  ).toEqual([]);
  expect(layout.shades).not.toContain(-1);

  const drawn = [...touching, ...layout.lanes.map(({ ends }) => ends)];
  expect(drawn.map(String).sort()).toEqual(borders.map(String).sort());

  const inReadingOrder = layout.anchors.toSorted((a, b) => a.row - b.row || a.x - b.x);
  const clashes = inReadingOrder.filter(
    ({ x, row }, index) =>
      inReadingOrder[index + 1]?.row === row && inReadingOrder[index + 1].x - x <= LABEL_WIDTH,
  );
  expect(clashes, `${map.name}: label clashes`).toEqual([]);
  expect(layout.anchors.map(({ x, row }) => fillerOf(layout, x, row))).toEqual(range(neighbours.length));
  return layout.lanes.filter(({ clear }) => !clear).length;
}

import { type ListedMap, listMaps } from '@parlor/arena/maps';
import type { MapFormat } from '@parlor/core';
import { useCallback } from 'react';
import {
  type Canvas,
  COLOURS,
  highlighted,
  type Line,
  muted,
  paintHeading,
  scrollFor,
  tinted,
} from '../canvas/index.ts';
import { type Loaded, useLoaded, useServices } from '../stage/index.ts';

/** The built-in maps and the user's, valid or not. A game without maps has none. */
export function useMapList<Board>(format: MapFormat<Board> | undefined): Loaded<ListedMap<Board>[]> {
  const { maps } = useServices().folders;
  return useLoaded(useCallback(async () => (format ? listMaps(format, maps) : []), [format, maps]));
}

function mapLine({ name, board, file }: ListedMap<unknown>, selected: boolean): Line {
  const label = selected ? highlighted(` ${name} `) : ` ${name} `;
  return board.ok
    ? [label, muted(file === null ? '' : ' yours')]
    : [label, tinted(` invalid: ${board.reason}`, COLOURS.bad)];
}

export function paintMapList(canvas: Canvas, maps: readonly ListedMap<unknown>[], selected: number): void {
  const list = paintHeading(canvas, `Maps (${maps.length})`);
  const first = scrollFor(selected, maps.length, list.height);
  list.lines(
    maps.slice(first, first + list.height).map((map, row) => mapLine(map, first + row === selected)),
  );
}

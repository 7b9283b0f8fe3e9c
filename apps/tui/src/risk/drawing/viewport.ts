import { aspectOf, type Spot } from '@parlor/boards/risk/land';
import { clamp } from '@parlor/core';
import type { RiskMap } from '@parlor/core/risk';
import type { Size } from '../../canvas/index.ts';

/** Cells of drawing a territory, sea included: the least in which labels fit. A map that scrolls gets more. */
const LEAST_ROOM = 24;
const ROOM = { coloured: { compact: 32, named: 64 }, outlined: { compact: 44, named: 96 } };

/** The sizes at which to draw the map in a window, smallest first. The first is the window's if the map fits it. */
export function zoomSizes(map: RiskMap, window: Size, outlined: boolean): Size[] {
  const { compact, named } = outlined ? ROOM.outlined : ROOM.coloured;
  const count = map.territories.length;
  const sizeWith = (room: number): Size => {
    const width = Math.max(window.width, Math.round(Math.sqrt(count * room * 2 * aspectOf(map))));
    const height = Math.max(window.height, Math.ceil((count * room) / width));
    return { width: Math.max(window.width, Math.ceil((count * room) / height)), height };
  };
  const room = (window.width * window.height) / count;
  if (room < LEAST_ROOM) return [sizeWith(compact), sizeWith(named)];
  return [{ width: window.width, height: window.height }, sizeWith(Math.max(named, room * 2))];
}

/** The window's top left cell: as it was, or moved just enough to keep the focus well inside. */
export function scrolledTo(focus: Spot, drawing: Size, window: Size, before?: Spot): Spot {
  const along = (at: number, whole: number, shown: number, start = at - (shown >> 1)): number => {
    const margin = Math.floor(shown * 0.3);
    return clamp(clamp(start, at + margin + 1 - shown, at - margin), 0, Math.max(0, whole - shown));
  };
  return {
    x: along(focus.x, drawing.width, window.width, before?.x),
    row: along(focus.row, drawing.height, window.height, before?.row),
  };
}

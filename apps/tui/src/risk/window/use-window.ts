import type { Spot } from '@parlor/boards/risk/land';
import { clamp } from '@parlor/core';
import type { RiskMap } from '@parlor/core/risk';
import { useMemo, useState } from 'react';
import type { Size } from '../../canvas/index.ts';
import { bind, type Bindings, type KeyName, useStage } from '../../stage/index.ts';
import { type Layout, scrolledTo, zoomSizes } from '../drawing/index.ts';
import { RISK_KEYS } from '../keys.ts';
import { useLayout } from './use-layout.ts';

/** With this many cells, a window on a large map shows enough of it at the size that has names. */
const ROOMY_WINDOW = 2400;

/** A map with more territories opens at its smallest size, which is laid out in half the time. */
const MOST_OPENED_WITH_NAMES = 2000;

const PANS: Readonly<Record<KeyName, Spot>> = {
  home: { x: -1, row: 0 },
  end: { x: 1, row: 0 },
  pageup: { x: 0, row: -1 },
  pagedown: { x: 0, row: 1 },
};

/** The part of the drawn map that is on the screen. */
export interface MapWindow {
  readonly layout: Layout | undefined;
  readonly origin: Spot;
  /** The whole map is shrunk into the window. Only large stacks have labels. */
  readonly overview: boolean;
  /** Some of the map lies outside the window. */
  readonly partial: boolean;
  readonly keys: Bindings;
}

interface Scroll {
  /** The focus and the sizes that the origin was chosen for. */
  readonly cause: string;
  readonly layout?: Layout;
  readonly origin: Spot;
}

const fitsIn = (drawing: Size, window: Size): boolean =>
  drawing.width <= window.width && drawing.height <= window.height;

/** Zooms, pans, and follows the territory in focus. */
export function useWindow(map: RiskMap, window: Size, focus: number): MapWindow {
  const { coloured } = useStage();
  const sizes = useMemo(() => zoomSizes(map, window, !coloured), [map, window, coloured]);
  const large = !fitsIn(sizes[0], window);
  const [zooms, setZooms] = useState(0);
  const roomy = window.width * window.height >= ROOMY_WINDOW;
  const firstLevel = large && roomy && map.territories.length <= MOST_OPENED_WITH_NAMES ? 1 : 0;
  const levels = sizes.length + Number(large);
  const level = (firstLevel + zooms) % levels;
  const overview = level === sizes.length;
  const layout = useLayout(map, sizes[overview ? firstLevel : level]);

  const [scroll, setScroll] = useState<Scroll>({ cause: '', origin: { x: 0, row: 0 } });
  const cause = [focus, window.width, window.height].join();
  if (layout && (cause !== scroll.cause || layout !== scroll.layout)) {
    const before = layout === scroll.layout ? scroll.origin : undefined;
    setScroll({ cause, layout, origin: scrolledTo(layout.anchors[focus], layout, window, before) });
  }

  const { origin } = scroll;
  const partial = layout !== undefined && !overview && !fitsIn(layout, window);
  const pan = (key: KeyName): void => {
    const { width, height } = layout ?? window;
    const x = clamp(origin.x + PANS[key].x * (window.width >> 1), 0, width - window.width);
    const row = clamp(origin.row + PANS[key].row * (window.height >> 1), 0, height - window.height);
    setScroll({ ...scroll, origin: { x, row } });
  };
  const zoomLabel = level < sizes.length - 1 || overview ? 'zoom' : 'whole map';
  return {
    layout,
    origin,
    overview,
    partial,
    keys: [
      bind(RISK_KEYS.zoom, zoomLabel, () => setZooms(zooms + 1)),
      partial && bind(RISK_KEYS.pan, 'pan', pan),
    ],
  };
}

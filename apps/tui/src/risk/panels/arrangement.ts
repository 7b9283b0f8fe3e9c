import { aspectOf } from '@parlor/boards/risk/land';
import { clamp } from '@parlor/core';
import type { RiskTerms } from '@parlor/core/risk';
import type { Area, Size } from '../../canvas/index.ts';
import { zoomSizes } from '../drawing/index.ts';

/** A map wider than this has the panels under it. */
const WIDE = 1.5;
/** Rows of body from which the panels get more than their least. */
const ROOMY = 32;
const PHASE_ROWS = { least: 5, roomy: 7 };
const GAP = 2;
const LEAST_WIDTHS = { phase: 27, statistics: 23, all: 74 };

/** Where each part of the table goes. */
interface Arrangement {
  readonly map: Area;
  readonly minimap?: Area;
  /** Full-width lines: the goal, the selection's neighbours, and the end of the log. */
  readonly ticker: Area;
  readonly phase: Area;
  readonly players: Area;
  readonly statistics: Area;
}

function docked({ width, height }: Size, seats: number, tickerRows: number): Arrangement {
  const rows = Math.max(seats + 1, height < ROOMY ? PHASE_ROWS.least : PHASE_ROWS.roomy);
  const y = height - rows;
  const room = width - 2 - 2 * GAP;
  // Spare room goes mostly to the players, whose names and bars can use it.
  const spare = room - LEAST_WIDTHS.all;
  const phase = LEAST_WIDTHS.phase + Math.round(spare * 0.25);
  const statistics = LEAST_WIDTHS.statistics + Math.round(spare * 0.2);
  return {
    map: { x: 0, y: 0, width, height: y - tickerRows },
    ticker: { x: 1, y: y - tickerRows, width: width - 2, height: tickerRows },
    phase: { x: 1, y, width: phase, height: rows },
    players: { x: 1 + phase + GAP, y, width: room - phase - statistics, height: rows },
    statistics: { x: width - 1 - statistics, y, width: statistics, height: rows },
  };
}

function beside({ width, height }: Size, seats: number, tickerRows: number, large: boolean): Arrangement {
  const roomy = height >= ROOMY;
  const column = clamp(Math.round(width * 0.28), 26, 42);
  const bottom = height - tickerRows;
  let y = 0;
  const next = (rows: number): Area => {
    const area = { x: width - 1 - column, y, width: column, height: Math.min(rows, bottom - y) };
    y += rows + Number(roomy);
    return area;
  };
  return {
    map: { x: 0, y: 0, width: width - column - 2, height: bottom },
    ticker: { x: 1, y: bottom, width: width - 2, height: tickerRows },
    minimap: large && roomy ? next(Math.round(height / 4.5)) : undefined,
    phase: next(roomy ? PHASE_ROWS.roomy : PHASE_ROWS.least + 1),
    players: next(seats + 1),
    statistics: next(Infinity),
  };
}

/** Panels go under a wide map that then shows whole, and beside any other. */
export function arrange(body: Size, terms: RiskTerms, outlined: boolean): Arrangement {
  const { board: map, rights, settings } = terms;
  const seats = rights.length;
  const tickerRows = (body.height < ROOMY ? 1 : 2) + Number(settings.goal !== 'world');
  const holdsMap = ({ map: window }: Arrangement): boolean => {
    const [{ width, height }] = zoomSizes(map, window, outlined);
    return width === window.width && height === window.height;
  };
  const roomy = docked(body, seats, tickerRows);
  // The whole map matters more than a row of its own for the goal.
  const under = settings.goal === 'world' || holdsMap(roomy) ? roomy : docked(body, seats, tickerRows - 1);
  const side = beside(body, seats, tickerRows, false);
  if (holdsMap(under) && (aspectOf(map) >= WIDE || !holdsMap(side))) return under;
  return holdsMap(side) ? side : beside(body, seats, tickerRows, true);
}

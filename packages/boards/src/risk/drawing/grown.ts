import { clamp, range } from '@parlor/core';
import { atlasOf, type RiskMap } from '@parlor/core/risk';
import {
  aspectOf,
  between,
  coreOf,
  distance,
  growLand,
  LAND_SHARE,
  noise,
  type Point,
  SEA,
} from '../land/index.ts';
import type { MapDrawing, SeaLane } from './drawing.ts';
import { cellAt, deepestCells, type Grid, part } from './grid.ts';
import { type Arc, pathOf, type Projection, trace } from './trace.ts';

/** Cells from one territory to the next. A huge map gets a coarser grid, to stay near `USUAL_MOST_CELLS`. */
const PITCH = { finest: 20, coarsest: 8 };
const USUAL_MOST_CELLS = 400_000;
/** Cells of sea round the grid, which the bend may reach into. */
const MARGIN = 5;
/** The drawing's units in a cell. */
const SCALE = 3;
/** The bend's waves, in cells. Together they are too gentle to fold, so they make no contact. */
const WAVES = [
  { size: 31, reach: 3 },
  { size: 4.5, reach: 0.6 },
  { size: 1.9, reach: 0.22 },
];
/** Of each shore, the points at which a lane may land. */
const MOST_LANDINGS = 40;
const LANE_SAMPLES = 40;

/** The terminal's land on a finer grid. There strangers may meet at a corner, which a smooth outline would join. */
function growGrid(map: RiskMap): Grid {
  const count = map.territories.length;
  const pitch = clamp(Math.sqrt((USUAL_MOST_CELLS * LAND_SHARE) / count), PITCH.coarsest, PITCH.finest);
  const area = (count * pitch ** 2) / LAND_SHARE;
  const width = Math.round(Math.sqrt(area * aspectOf(map)));
  const rows = Math.round(area / width / 2);
  const { ground, cores } = growLand(map, width, rows, false);
  const kept = new Set(cores.flatMap((core) => coreOf(ground, core)).map(([x, y]) => y * width + x));
  const neighbours = atlasOf(map).neighbours.map((others) => new Set(others));
  return part({ width, height: rows * 2, cells: ground.pixels }, (a, b) => !neighbours[a].has(b), kept);
}

/** Roughens the coasts, moving near points alike. */
const bent: Projection = ({ x, y }) => {
  const shift = (seed: number): number =>
    WAVES.reduce(
      (total, { size, reach }) =>
        total + reach * noise((0.8 * x + 0.6 * y) / size + seed, (0.8 * y - 0.6 * x) / size + seed),
      0,
    );
  return { x: (x + MARGIN + shift(500)) * SCALE, y: (y + MARGIN + shift(900)) * SCALE };
};

function landingsOf(arcs: readonly Arc[], count: number): Point[][] {
  const shores = range(count).map((): (readonly Point[])[] => []);
  for (const { sides, corners } of arcs) if (sides[1] === SEA) shores[sides[0]].push(corners);
  return shores.map((stretches) => {
    const shore = stretches.flat();
    return shore.filter((_, index) => index % Math.ceil(shore.length / MOST_LANDINGS) === 0);
  });
}

/** Between the nearest coasts; or between the badges, if other land is in the way. */
function laneBetween(
  grid: Grid,
  ends: readonly number[],
  landings: readonly Point[][],
  anchors: readonly Point[],
): SeaLane {
  const direct = ends.map((end) => anchors[end]);
  let [from, to] = direct;
  let span = distance(from, to);
  for (const start of landings[ends[0]]) {
    for (const end of landings[ends[1]]) {
      if (distance(start, end) < span) [from, to, span] = [start, end, distance(start, end)];
    }
  }
  const crossed = range(LANE_SAMPLES).filter((step) => {
    const { x, y } = between(from, to, (step + 0.5) / LANE_SAMPLES);
    const under = cellAt(grid, Math.floor(x), Math.floor(y));
    return under !== SEA && !ends.includes(under);
  });
  const clear = crossed.length < 3;
  // It reaches a little way inland, so that even a narrow strait shows a few dots.
  const ashore = 1.5 / (span || 1);
  const course = clear ? [between(from, to, -ashore), between(from, to, 1 + ashore)] : direct;
  return { ends, clear, path: pathOf(course.map(bent)) };
}

/** Shapes for any map, with or without coordinates. Two territories touch only if they share a border. */
export function growDrawing(map: RiskMap): MapDrawing {
  const { borders, continentOf } = atlasOf(map);
  const count = map.territories.length;
  const grid = growGrid(map);
  const { paths, arcs } = trace(grid, count, bent);
  const anchors = deepestCells(grid, count);
  const landings = landingsOf(arcs, count);
  const edges = arcs.filter(({ sides }) => sides[1] !== SEA);
  const shared = new Set(edges.map(({ sides }) => sides.toSorted((a, b) => a - b).join()));
  return {
    width: (grid.width + 2 * MARGIN) * SCALE,
    height: (grid.height + 2 * MARGIN) * SCALE,
    territories: map.territories.map(({ name }, place) => {
      const { x, y } = bent(anchors[place]);
      return { name, path: paths[place], anchor: { x: Math.round(x), y: Math.round(y) } };
    }),
    seams: edges
      .filter(({ sides: [a, b] }) => continentOf[a] !== continentOf[b])
      .map(({ points }) => pathOf(points))
      .join(''),
    lanes: borders
      .filter((ends) => !shared.has(ends.join()))
      .map((ends) => laneBetween(grid, ends, landings, anchors)),
    captions: [],
  };
}

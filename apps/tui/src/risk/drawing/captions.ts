import {
  Buckets,
  centreOf,
  cheapest,
  distance,
  fillerOf,
  type Ground,
  type Lettering,
  pointAt,
  SEA,
  type Spot,
  spotsAround,
} from '@parlor/boards/risk/land';
import { range } from '@parlor/core';
import { atlasOf, type RiskMap } from '@parlor/core/risk';
import { widthOf } from '../../canvas/index.ts';
import { abbreviate } from './abbreviate.ts';
import type { Caption } from './labels.ts';

/** In pitches, from the middle of a caption to the nearest of its territories. */
const FARTHEST = 1.8;
/** Any other continent must be this many times as far. */
const CLEAR_LEAD = 1.25;
/** Cells for a continent's name, tried in turn. */
const NAME_ROOMS = [18, 10];

/** Each continent's name and value on open water beside it, where there is any. */
export function captionContinents(
  map: RiskMap,
  ground: Ground,
  lettering: Lettering,
  anchors: readonly Spot[],
  pitch: number,
): Caption[] {
  const { members, continentOf } = atlasOf(map);
  const points = anchors.map(pointAt);
  const reach = Math.ceil(pitch * FARTHEST);
  const buckets = new Buckets(points, reach * CLEAR_LEAD);

  const watersOf = (continent: number): Spot[] => {
    const waters = new Map<number, Spot>();
    for (const member of members[continent]) {
      for (const spot of spotsAround(anchors[member], reach, reach >> 1)) {
        if (fillerOf(ground, spot.x, spot.row) === SEA && lettering.hasRoom(spot, 1)) {
          waters.set(spot.row * ground.width + spot.x, spot);
        }
      }
    }
    return [...waters.values()];
  };

  /** How far the cell is from the continent, or Infinity if it could be taken for another's. */
  const offshore = (continent: number, spot: Spot): number => {
    const place = pointAt(spot);
    let [own, foreign] = [Infinity, Infinity];
    buckets.visitNear(place, (territory) => {
      const away = distance(place, points[territory]);
      if (continentOf[territory] === continent) own = Math.min(own, away);
      else foreign = Math.min(foreign, away);
    });
    return own <= reach && own * CLEAR_LEAD < foreign ? own : Infinity;
  };

  return map.continents.flatMap(({ name, value }, continent) => {
    const heart = centreOf(members[continent].map((member) => points[member]));
    const waters = watersOf(continent);
    for (const room of NAME_ROOMS) {
      const text = `${abbreviate(name, room).toUpperCase()} +${value}`;
      const cells = widthOf(text);
      const startOf = ({ x, row }: Spot): Spot => ({ x: x - (cells >> 1), row });
      const afloat = ({ x, row }: Spot): boolean =>
        lettering.hasRoom({ x, row }, cells) &&
        range(cells + 2).every((step) => fillerOf(ground, x - 1 + step, row) === SEA);
      const middle = cheapest(waters, (spot) =>
        afloat(startOf(spot)) ? offshore(continent, spot) + distance(pointAt(spot), heart) : Infinity,
      );
      if (middle === undefined) continue;
      lettering.mark(startOf(middle), cells);
      return { ...startOf(middle), text };
    }
    return [];
  });
}

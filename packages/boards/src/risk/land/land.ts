import { type Atlas, atlasOf, type RiskMap } from '@parlor/core/risk';
import { dropAnchors, Lettering } from './anchors.ts';
import { carveCoasts } from './coasts.ts';
import { sourcePoints } from './coordinates.ts';
import {
  between,
  distance,
  distanceToSegment,
  length,
  noise,
  type Point,
  pointAt,
  type Spot,
} from './geometry.ts';
import { eachPixel, type Ground, openSea, pixelCentre, pixelRows, SEA, setPixel } from './ground.ts';
import { relax } from './relax.ts';
import { type Ties, tiesOf } from './ties.ts';

/** How much of a drawing the territories' own squares cover. */
export const LAND_SHARE = 0.46;
/** In pitches. */
const BODY_RADIUS = 0.58;
const ARM_RADIUS = 0.42;
const LONGEST_ARM = 1.5;
const ROUGHNESS = 0.17;
const BUMP_SIZE = 0.42;
const MOST_ARMS = 12;
/** How much stronger a claim must be than one from overseas. It leaves a strait about two pixels wide. */
const STRAIT = 4;

/** Where each territory reaches out to: the middle of each border that it shares overland. */
function armsOf(centres: readonly Point[], { overland }: Ties, pitch: number): Point[][] {
  const arms = centres.map((): Point[] => []);
  for (const [a, b] of overland) {
    if (distance(centres[a], centres[b]) > 2 * LONGEST_ARM * pitch) continue;
    const middle = between(centres[a], centres[b], 0.5);
    for (const end of [a, b]) if (arms[end].length < MOST_ARMS) arms[end].push(middle);
  }
  return arms;
}

/** Each pixel's place, nudged by noise so that coasts and borders wander. */
function roughPlaces(ground: Ground, pitch: number): Point[] {
  // Every wiggle of an outline costs two corners, so outlines stay calmer.
  const nudge = pitch * ROUGHNESS * (ground.outlined ? 0.3 : 1);
  const places: Point[] = [];
  eachPixel(ground, (column, row) => {
    const { x, y } = pixelCentre(ground, column, row);
    const [across, down] = [x / (pitch * BUMP_SIZE), y / (pitch * BUMP_SIZE)];
    places.push({ x: x + nudge * noise(across, down), y: y + nudge * noise(across + 99, down + 99) });
  });
  return places;
}

/** Grows each territory from its core into a disc with arms. A pixel goes to the nearest claimant. */
function raiseLand(
  ground: Ground,
  centres: readonly Point[],
  { continentOf }: Atlas,
  ties: Ties,
  pitch: number,
): void {
  const places = roughPlaces(ground, pitch);
  const claims = (): { by: Int32Array; distance: Float32Array } => ({
    by: new Int32Array(places.length).fill(SEA),
    distance: new Float32Array(places.length).fill(Infinity),
  });
  const nearest = claims();
  /** The nearest claim from another continent. */
  const rival = claims();
  const dry = new Uint8Array(places.length);

  const claim = (pixel: number, own: number, away: number): void => {
    const holder = nearest.by[pixel];
    const foreign = holder !== SEA && continentOf[holder] !== continentOf[own];
    if (away < nearest.distance[pixel]) {
      if (foreign) [rival.by[pixel], rival.distance[pixel]] = [holder, nearest.distance[pixel]];
      nearest.by[pixel] = own;
      nearest.distance[pixel] = away;
    } else if (foreign && away < rival.distance[pixel]) {
      rival.by[pixel] = own;
      rival.distance[pixel] = away;
    }
  };

  const pixelHeight = ground.outlined ? 2 : 1;
  armsOf(centres, ties, pitch).forEach((arms, own) => {
    const centre = centres[own];
    const longestArm = Math.max(pitch / 2, ...arms.map((end) => distance(centre, end)));
    const reach = longestArm + pitch * (ARM_RADIUS + ROUGHNESS) + STRAIT / 2;
    const bottom = Math.min(pixelRows(ground), (centre.y + reach) / pixelHeight);
    const right = Math.min(ground.width, centre.x + reach);
    for (let y = Math.max(0, Math.floor((centre.y - reach) / pixelHeight)); y < bottom; y++) {
      for (let x = Math.max(0, Math.floor(centre.x - reach)); x < right; x++) {
        const pixel = y * ground.width + x;
        const place = places[pixel];
        const toBody = length((place.x - centre.x) / 1.2, (place.y - centre.y) * 1.1);
        let toArm = distance(place, centre);
        for (const end of arms) toArm = Math.min(toArm, distanceToSegment(place, centre, end));
        if (toBody < pitch * BODY_RADIUS || toArm < pitch * ARM_RADIUS) dry[pixel] = 1;
        claim(pixel, own, toBody + toArm);
      }
    }
  });

  eachPixel(ground, (x, y, core) => {
    const pixel = y * ground.width + x;
    const inStrait =
      rival.distance[pixel] - nearest.distance[pixel] < STRAIT &&
      ties.overseas(nearest.by[pixel], rival.by[pixel]);
    // The last row and column of an outlined map would have no cell for their outer line.
    const offMap = ground.outlined && (x === ground.width - 1 || y === ground.height - 1);
    if (core === SEA && dry[pixel] && !inStrait && !offMap) setPixel(ground, x, y, nearest.by[pixel]);
  });
}

export interface Land {
  readonly ground: Ground;
  /** By territory, a cell that is sure to be its own. */
  readonly cores: readonly Spot[];
  /** With room for a label taken at each core. */
  readonly lettering: Lettering;
  /** The usual distance from one territory to the next. */
  readonly pitch: number;
}

/** Land for any map, in so many cells. Two territories share an edge only if they share a border. */
export function growLand(map: RiskMap, width: number, height: number, outlined: boolean): Land {
  const atlas = atlasOf(map);
  const pitch = Math.sqrt((width * height * 2 * LAND_SHARE) / map.territories.length);
  const source = sourcePoints(map);
  const ties = tiesOf(atlas, source);
  const ground = openSea(width, height, outlined);
  const lettering = new Lettering(ground);

  const points = relax(source, { width, height: height * 2, pitch }, ties);
  const cores = dropAnchors(ground, points, ties, lettering);
  raiseLand(ground, cores.map(pointAt), atlas, ties, pitch);
  carveCoasts(ground, cores, ties);
  return { ground, cores, lettering, pitch };
}

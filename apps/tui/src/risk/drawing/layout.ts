import { atlasOf, type RiskMap } from '@parlor/core/risk';
import type { Task } from '@parlor/platform';
import type { Size } from '../../canvas/index.ts';
import { dropAnchors } from './anchors.ts';
import { captionContinents } from './captions.ts';
import { carveCoasts, contactsOf } from './coasts.ts';
import { sourcePoints } from './coordinates.ts';
import { pointAt, type Spot } from './geometry.ts';
import { type Ground, openSea } from './ground.ts';
import { type Caption, settleLabels } from './labels.ts';
import { raiseLand } from './land.ts';
import { type Lane, laneBetween } from './lanes.ts';
import { Lettering } from './lettering.ts';
import { relax } from './relax.ts';
import { assignShades } from './shades.ts';
import { tiesOf } from './ties.ts';

/** How much of a drawing the territories' own squares cover. */
const LAND_SHARE = 0.46;
/** Under this pitch too few names would fit to be of use. */
const PITCH_FOR_NAMES = 6.5;

/** The size must be one of `zoomSizes`, so that every label has room. */
interface LayoutRequest extends Size {
  readonly map: RiskMap;
  /** For a terminal without colour. */
  readonly outlined: boolean;
}

/** All of a map's drawing that no game changes. Lists go by territory, unless they say otherwise. */
export interface Layout extends Ground {
  readonly anchors: readonly Spot[];
  readonly names: readonly (Caption | undefined)[];
  readonly shades: readonly number[];
  readonly continentOf: readonly number[];
  /** One for each border that is no shared edge. */
  readonly lanes: readonly Lane[];
  /** Of the continents that have open water beside them. */
  readonly captions: readonly Caption[];
}

function layOut({ map, width, height, outlined }: LayoutRequest): Layout {
  const atlas = atlasOf(map);
  const count = map.territories.length;
  const pitch = Math.sqrt((width * height * 2 * LAND_SHARE) / count);
  const source = sourcePoints(map);
  const ties = tiesOf(atlas, source);
  const ground = openSea({ width, height }, outlined);
  const lettering = new Lettering(ground);

  const points = relax(source, { width, height: height * 2, pitch }, ties);
  const cores = dropAnchors(ground, points, ties, lettering);
  raiseLand(ground, cores.map(pointAt), atlas, ties, pitch);
  carveCoasts(ground, cores, ties);

  // A name that is a number would be read as armies.
  const wanted = map.territories.map(({ name }) =>
    pitch < PITCH_FOR_NAMES || /^\d+$/.test(name) ? undefined : name,
  );
  const { anchors, names } = settleLabels(ground, lettering, cores, wanted);
  const contacts = contactsOf(ground, count);
  const lanes = atlas.borders
    .filter(([a, b]) => !contacts[a].has(b))
    .map((ends) => laneBetween(ground, anchors, ends));
  for (const { dots, clear } of lanes) if (clear) for (const dot of dots) lettering.mark(dot, 1);
  const captions = captionContinents(map, ground, lettering, anchors, pitch);
  return {
    ...ground,
    anchors,
    names,
    shades: assignShades(contacts),
    continentOf: atlas.continentOf,
    lanes,
    captions,
  };
}

/** The same request always gives the same layout. */
export const layOutMap: Task<LayoutRequest, Layout> = { name: 'lay-out-map', run: layOut };

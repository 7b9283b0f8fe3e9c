import { contactsOf, type Ground, growLand, type Spot } from '@parlor/boards/risk/land';
import { atlasOf, type RiskMap } from '@parlor/core/risk';
import type { Task } from '@parlor/platform';
import type { Size } from '../../canvas/index.ts';
import { captionContinents } from './captions.ts';
import { type Caption, settleLabels } from './labels.ts';
import { type Lane, laneBetween } from './lanes.ts';
import { assignShades } from './shades.ts';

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
  const { ground, cores, lettering, pitch } = growLand(map, width, height, outlined);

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
export const layOutMap: Task<LayoutRequest, Layout> = { name: 'map:layout', run: layOut };

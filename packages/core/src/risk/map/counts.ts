import { atlasOf } from './atlas.ts';
import type { RiskMap } from './risk-map.ts';

export interface MapCounts {
  readonly territories: number;
  readonly continents: number;
  /** A border counts once. */
  readonly borders: number;
}

export const NO_COUNTS: MapCounts = { territories: 0, continents: 0, borders: 0 };

export const countsOf = (map: RiskMap): MapCounts => ({
  territories: map.territories.length,
  continents: map.continents.length,
  borders: atlasOf(map).borders.length,
});

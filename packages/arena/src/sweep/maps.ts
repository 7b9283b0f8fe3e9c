import { Failure } from '@parlor/platform';
import { distinctNames } from '../lineup.ts';
import { loadMaps } from '../maps/index.ts';
import type { GridRequest } from './grid.ts';
import type { SweepMap, SweepRequest } from './plan.ts';

/** Loads the maps of a grid that varies the map, and puts their names in its axis. A folder gives a value a map. */
export async function withMapsVaried(
  grid: GridRequest,
  mapsFolder: string,
  warn: (message: string) => void = () => undefined,
): Promise<GridRequest & Pick<SweepRequest, 'maps'>> {
  const { game, axes } = grid;
  const found: SweepMap[] = [];
  for (const entry of axes.find(({ key }) => key === 'map')?.texts ?? []) {
    try {
      const loaded = game.maps && (await loadMaps(game.maps, [entry], mapsFolder));
      found.push(...(loaded?.maps ?? []));
      loaded?.warnings.forEach((warning) => warn(warning));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      found.push({ name: entry, refused: error.message });
    }
  }
  const texts = distinctNames(found.map(({ name }) => name));
  return {
    ...grid,
    axes: axes.map((axis) => (axis.key === 'map' ? { ...axis, texts } : axis)),
    maps: found.map((map, index) => ({ ...map, name: texts[index] })),
  };
}

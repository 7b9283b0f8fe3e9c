import type { MapPictures, RiskMap } from '@parlor/core/risk';
import type { Point } from '../land/index.ts';

export interface TerritoryShape {
  readonly name: string;
  /** An SVG path, to be filled by the even-odd rule. */
  readonly path: string;
  /** Where its badge goes. */
  readonly anchor: Point;
}

/** A border between two territories that don't touch in the drawing. */
export interface SeaLane {
  readonly ends: readonly number[];
  readonly path: string;
  /** It crosses no other land. One that does would mislead, so it shows only while an end is selected. */
  readonly clear: boolean;
}

/** A map as the browser draws it. No game changes any of it. */
export interface MapDrawing {
  readonly width: number;
  readonly height: number;
  /** In the map's order. */
  readonly territories: readonly TerritoryShape[];
  /** One path for all the edges at which continents meet. */
  readonly seams: string;
  readonly lanes: readonly SeaLane[];
  /** Where the continents' names go, if the drawing keeps room for them. */
  readonly captions: readonly Point[];
}

/** What the server says of one of its maps. */
export interface DrawnMap {
  readonly map: RiskMap;
  /** Grown, even if there are pictures: they may turn out not to fit. */
  readonly drawing: MapDrawing;
  /** Null unless the author's pictures lie beside the map's file. */
  readonly pictures: Pick<MapPictures, 'numbers'> | null;
}

const landOf = ({ territories }: RiskMap): string =>
  JSON.stringify(territories.map(({ name, continent, neighbours }) => [name, continent, neighbours]));

/** Whether a drawing of the one map is true of the other. */
export const sameLand = (one: RiskMap, other: RiskMap): boolean => landOf(one) === landOf(other);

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

export interface Continent {
  readonly name: string;
  /** Armies a move for holding it whole. */
  readonly value: number;
}

export interface Territory {
  /** No two of a map are alike, whatever their letter case: actions and events go by it. */
  readonly name: string;
  readonly continent: string;
  /** Each border is listed once on both sides. */
  readonly neighbours: readonly string[];
  /** Those of the neighbours that the file did not list for it, if any. With `one-way=kept` it cannot cross to them. */
  readonly oneWayFrom?: readonly string[];
  /** Where the file draws it, if it says. y grows downward. */
  readonly at?: readonly [x: number, y: number];
}

/** A valid map: in one piece, with at least two territories. A continent may be empty. */
export interface RiskMap {
  readonly name: string;
  readonly continents: readonly Continent[];
  readonly territories: readonly Territory[];
}

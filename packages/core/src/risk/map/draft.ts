import type { LineNumber, Problems } from './problems.ts';
import type { Continent, Territory } from './risk-map.ts';
import type { Sections } from './sections.ts';

/** Something that a map declares. */
export interface Entry {
  readonly line: LineNumber;
  /** What other lines call it: its name or, in a Domination file, its number. */
  readonly key: string;
  readonly name: string;
}

export type DraftContinent = Entry & Continent;

export interface DraftTerritory extends Entry, Pick<Territory, 'at'> {
  /** A key. A malformed line has none, but stays in the draft so that its neighbours aren't blamed too. */
  readonly continent?: string;
}

export interface DraftBorders {
  readonly line: LineNumber;
  readonly from: string;
  readonly to: readonly string[];
}

/** A map as it was written, before any name is looked up. */
export interface Draft {
  readonly keyedBy: 'name' | 'number';
  readonly continents: readonly DraftContinent[];
  readonly territories: readonly DraftTerritory[];
  readonly borders: readonly DraftBorders[];
}

export interface Dialect {
  readonly name: 'conquest' | 'domination';
  /** The sections that it needs, as its files spell them. The second lists the territories. */
  readonly headings: readonly string[];
  readonly read: (sections: Sections, problems: Problems) => Draft;
}

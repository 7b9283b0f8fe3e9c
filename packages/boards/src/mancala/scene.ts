import { HOLES, type MancalaView, type Place, seatOf } from '@parlor/core/mancala';
import type { Caption } from '../common/index.ts';

/** Holes and stores are pits, numbered counter-clockwise from south's hole 1. */
export const pitOf = ({ side, hole }: Place): number =>
  seatOf(side) * (HOLES + 1) + (hole === 'store' ? HOLES : hole - 1);

export const stonesByPit = ({ south, north, stores }: MancalaView): number[] => [
  ...south,
  stores[0],
  ...north,
  stores[1],
];

export interface Banner {
  readonly title: string;
  readonly text: string;
}

/** One picture of the board. */
export interface Scene {
  /** By pit. */
  readonly stones: readonly number[];
  /** By seat. */
  readonly points: readonly number[];
  readonly caption: Caption;
  /** The pit that was chosen or last picked up. */
  readonly source?: number;
  /** The pits that are sown. */
  readonly trail?: readonly number[];
  /** The pit of the latest stone, and the word that marks it. */
  readonly target?: { readonly pit: number; readonly word: string };
  /** What each pit would hold after the move. */
  readonly forecast?: readonly number[];
  /** Covers the middle of the board. */
  readonly banner?: Banner;
  /** Stays under the board while the move lasts. */
  readonly reminder?: Banner;
}

export const restingScene = (view: MancalaView, caption: Caption): Scene => ({
  stones: stonesByPit(view),
  points: view.points,
  caption,
});

/** Under the game's name. */
export const detailsOf = ({ mode, turn, freeMove }: MancalaView): string[] => [
  mode,
  `turn ${turn}`,
  ...(freeMove ? ['free move'] : []),
];

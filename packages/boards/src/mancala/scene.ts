import type { Seat } from '@parlor/core';
import {
  type MancalaSettings,
  type MancalaTypes,
  type MancalaView,
  type Place,
  seatOf,
  sureLoser,
} from '@parlor/core/mancala';
import type { Caption, Moment } from '../common/index.ts';

/** On each side. */
export const holesOf = ({ stones }: Scene): number => stones.length / 2 - 1;

/** Holes and stores are pits, numbered counter-clockwise from south's hole 1. */
export function pitOf(scene: Scene, { side, hole }: Place): number {
  const holes = holesOf(scene);
  return seatOf(side) * (holes + 1) + (hole === 'store' ? holes : hole - 1);
}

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
export const detailsOf = (
  { mode, turn, freeMove, capture }: MancalaView,
  { opening }: MancalaSettings,
): string[] => [
  mode,
  `turn ${turn}`,
  ...(freeMove ? ['free move'] : []),
  ...(capture === 'always' ? ['always captures'] : []),
  ...(opening === 'standard' ? [] : [`${opening} opening`]),
];

/** Who would resign if a client that holds these seats ended a decided game. Another person decides for himself. */
export function seatToResign(
  { view, terms }: Moment<MancalaTypes>,
  held: readonly { readonly seat: Seat }[],
): Seat | undefined {
  const loser = held.length > 0 ? sureLoser(view) : undefined;
  if (loser === undefined) return undefined;
  return held.some(({ seat }) => seat === loser) || !terms.rights[loser].person ? loser : undefined;
}

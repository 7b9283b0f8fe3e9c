import type { Seat } from '@parlor/core';
import {
  HOLES,
  type MancalaSettings,
  type MancalaTypes,
  type MancalaView,
  type Place,
  seatOf,
  sureLoser,
} from '@parlor/core/mancala';
import type { Caption, Moment } from '../common/index.ts';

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
export const detailsOf = ({ mode, turn, freeMove }: MancalaView, { opening }: MancalaSettings): string[] => [
  mode,
  `turn ${turn}`,
  ...(freeMove ? ['free move'] : []),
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

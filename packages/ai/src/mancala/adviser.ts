import {
  accept,
  chooseName,
  conformLoosely,
  counted,
  folded,
  quoted,
  refuse,
  type Result,
  sum,
} from '@parlor/core';
import {
  mancala,
  type MancalaSettings,
  type MancalaTypes,
  type MancalaView,
  MOST_HOLES,
  openingOf,
  POWER_UPS,
  type PowerUp,
  type Side,
  SIDES,
  USUAL_HOLES,
} from '@parlor/core/mancala';
import * as z from 'zod';
import type { Adviser } from '../expert.ts';
import { adviceAt, mancalaCoach } from './coach.ts';
import { signOf } from './judge.ts';
import { MOST_STONES } from './kernel.ts';
import { showMargin } from './wording.ts';

const EXAMPLE = 'parlor advise mancala 0,2,5,2,2,0 4,1,1,1,0,2 --stores 14,14';

/** One who asks about a single position will wait some seconds for an exact answer. */
const MOST_PROOF_SIZE = 5_000_000;

const count = z.int(`Give a whole number from 0 to ${MOST_STONES}`).min(0).max(MOST_STONES);
const counts = (least: number, most: number, wanted: string): z.ZodArray<z.ZodInt> =>
  z.array(count, wanted).min(least, wanted).max(most, wanted);
const row = counts(
  1,
  MOST_HOLES,
  `Give the stones in each hole from hole 1 on, as 1 to ${MOST_HOLES} numbers`,
);
const powerUps = z.array(z.enum(POWER_UPS)).max(POWER_UPS.length);

const positionSchema = z.object(
  {
    south: row,
    north: row,
    stores: counts(2, 2, "Give south's store and north's, as two numbers"),
    toMove: z.enum(SIDES, 'Give "south" or "north"'),
  },
  'A position is an object with south, north, stores and toMove',
);

/** What a bot's view adds in arcade. Left out, the turn is at its start and all power-ups are still held. */
const arcadeSchema = z.object({
  points: z.array(z.int().min(0)).length(2).optional(),
  powerUps: z.array(powerUps).length(2).optional(),
  inForce: powerUps.default([]),
  freeMove: z.boolean().default(false),
});

function withArcade(view: MancalaView, position: unknown): Result<MancalaView> {
  const read = conformLoosely(arcadeSchema, position);
  if (!read.ok) return read;
  const { points = view.stores, powerUps = view.powerUps, inForce, freeMove } = read.value;
  if (points.some((score, seat) => score < view.stores[seat] || score > 2 * view.stores[seat]))
    return refuse("points: A player's points lie between the stones in his store and twice as many.");
  if (inForce.length > 0 && !freeMove)
    return refuse('inForce: A power-up is in force only with "freeMove": true.');
  const once = (named: readonly PowerUp[]): PowerUp[] =>
    POWER_UPS.filter((powerUp) => named.includes(powerUp));
  const held = powerUps.map((named, seat) =>
    once(named).filter((powerUp) => SIDES[seat] !== view.toMove || !inForce.includes(powerUp)),
  );
  return accept({ ...view, points, powerUps: held, inForce: once(inForce), freeMove });
}

/** Why a position with so many holes a side and stones in all is not of this game, and the settings that it fits. */
function checkSize(holes: number, found: number, settings: MancalaSettings): string | undefined {
  const stones = found / (2 * holes);
  const fits = mancala.settings.schema.safeParse({ holes, stones }).success;
  const setStones = fits && stones !== settings.stones ? ` --set stones=${stones}` : '';
  if (holes !== settings.holes)
    return `The position has ${counted(holes, 'hole')} a side, but the game has ${settings.holes}. Count again, or add --set holes=${holes}${setStones}.`;
  if (stones === settings.stones) return undefined;
  const mend = fits ? `Count again, or add${setStones}.` : 'Count again.';
  return `The holes and stores hold ${found} stones, but the game has ${2 * holes * settings.stones}. ${mend}`;
}

function viewOf(position: unknown, settings: MancalaSettings): Result<MancalaView> {
  const read = conformLoosely(positionSchema, position);
  if (!read.ok) return read;
  const { south, north, stores, toMove } = read.value;
  if (north.length !== south.length)
    return refuse(`north: Give as many holes as south has: ${south.length}, not ${north.length}.`);
  const misfit = checkSize(south.length, sum([...south, ...north, ...stores]), settings);
  if (misfit !== undefined) return refuse(misfit);
  const empty = SIDES.find((side) => sum(read.value[side]) === 0);
  if (empty !== undefined) return refuse(`The game is over, since ${empty}'s holes are empty.`);
  const view = { ...openingOf(settings, { row: south, store: 0 }), north, stores, points: stores, toMove };
  return settings.mode === 'arcade' ? withArcade(view, position) : accept(view);
}

function numbersIn(text: string): Result<number[]> {
  const words = text.split(/[\s,;:/|[\]]+|(?<=\d)-(?=\d)/).filter(Boolean);
  const odd = words.find((word) => !/^\d+$/.test(word));
  return odd === undefined
    ? accept(words.map(Number))
    : refuse(`${quoted(odd)} is no number of stones. Try: ${EXAMPLE}`);
}

/** A run of digits that is too long for one hole's stones is a row, a digit a hole. */
function holesIn(words: readonly string[]): Result<number[]> {
  const text = words.join(' ');
  const runs = text.match(/\d+/g) ?? [];
  const areTwoPairs = runs.length === 2 && runs.every((run) => run.length === 2);
  // Only the longest boards have a hundred stones.
  const mostDigits = areTwoPairs ? 1 : runs.length > 2 * USUAL_HOLES ? 3 : 2;
  return numbersIn(text.replace(/\d+/g, (run) => (run.length > mostDigits ? [...run].join(' ') : run)));
}

function sideIn(typed: string): Result<Side> {
  const side = SIDES.find((name) => name[0] === folded(typed));
  return side === undefined ? chooseName('side', typed, SIDES) : accept(side);
}

export const mancalaAdviser: Adviser<MancalaTypes> = {
  settings: mancala.settings,
  tables: mancalaCoach.tables,
  valueName: "south's final margin over north",
  show: showMargin,
  flags: [
    { name: 'stores', value: 'south,north', meaning: 'the stones in the two stores (default 0,0)' },
    { name: 'to-move', value: 'side', meaning: 'south, whose holes come first (the default), or north' },
  ],
  examples: [EXAMPLE, 'parlor advise mancala 444444 444444 --set mode=kalah'],
  fromWords: (words, { stores: typedStores = '0,0', 'to-move': typedSide = 'south' }) => {
    const holes = holesIn(words);
    if (!holes.ok) return holes;
    const half = holes.value.length / 2;
    if (!Number.isInteger(half) || half < 1 || half > MOST_HOLES)
      return refuse(
        `Give south's holes and then as many of north's, each from its owner's left: with six holes 12 numbers, not ${holes.value.length}. Try: ${EXAMPLE}`,
      );
    const stores = numbersIn(typedStores);
    if (!stores.ok) return stores;
    const toMove = sideIn(typedSide);
    if (!toMove.ok) return toMove;
    const [south, north] = [holes.value.slice(0, half), holes.value.slice(half)];
    return accept({ south, north, stores: stores.value, toMove: toMove.value });
  },
  read: (position, settings) => {
    const read = viewOf(position, settings);
    if (!read.ok) return read;
    return accept((tables, onProgress) => {
      const { exact, options } = adviceAt(read.value, settings, tables, {
        mostProofSize: MOST_PROOF_SIZE,
        onProgress,
      });
      return {
        exact,
        options: options.map((option) => ({ ...option, value: 0 + signOf(read.value) * option.value })),
      };
    });
  },
};

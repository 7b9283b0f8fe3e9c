import { accept, chooseName, conformLoosely, folded, quoted, refuse, type Result, sum } from '@parlor/core';
import {
  HOLES,
  mancala,
  type MancalaSettings,
  type MancalaTypes,
  type MancalaView,
  openingOf,
  POWER_UPS,
  type PowerUp,
  type Side,
  SIDES,
} from '@parlor/core/mancala';
import * as z from 'zod';
import type { Adviser } from '../expert.ts';
import { adviceAt, mancalaCoach } from './coach.ts';
import { endingsFrom } from './endings.ts';
import { signOf } from './judge.ts';
import { MOST_STONES } from './packed.ts';
import { showMargin } from './wording.ts';

const EXAMPLE = 'parlor advise mancala 0,2,5,2,2,0 4,1,1,1,0,2 --stores 14,14';

const count = z.int(`Give a whole number from 0 to ${MOST_STONES}`).min(0).max(MOST_STONES);
const counts = (length: number, wanted: string): z.ZodArray<z.ZodInt> =>
  z.array(count, wanted).length(length, wanted);
const row = counts(HOLES, `Give the stones in holes 1 to ${HOLES}, as ${HOLES} numbers`);
const powerUps = z.array(z.enum(POWER_UPS)).max(POWER_UPS.length);

const positionSchema = z.object(
  {
    south: row,
    north: row,
    stores: counts(2, "Give south's store and north's, as two numbers"),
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

function viewOf(position: unknown, settings: MancalaSettings): Result<MancalaView> {
  const read = conformLoosely(positionSchema, position);
  if (!read.ok) return read;
  const { south, north, stores, toMove } = read.value;
  const [found, wanted] = [sum([...south, ...north, ...stores]), 2 * HOLES * settings.stones];
  if (found !== wanted) {
    const fits = found % (2 * HOLES) === 0 && found > 0 && found <= MOST_STONES;
    const mend = fits ? `Count again, or add --set stones=${found / (2 * HOLES)}.` : 'Count again.';
    return refuse(`The holes and stores hold ${found} stones, but the game has ${wanted}. ${mend}`);
  }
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
    // Six digits in a row are six holes.
    const holes = numbersIn(words.join(' ').replace(/\b\d{6}\b/g, (digits) => [...digits].join(' ')));
    if (!holes.ok) return holes;
    if (holes.value.length !== 2 * HOLES)
      return refuse(
        `Give south's holes 1 to ${HOLES} and then north's, each from its owner's left: ${2 * HOLES} numbers, not ${holes.value.length}. Try: ${EXAMPLE}`,
      );
    const stores = numbersIn(typedStores);
    if (!stores.ok) return stores;
    const toMove = sideIn(typedSide);
    if (!toMove.ok) return toMove;
    const [south, north] = [holes.value.slice(0, HOLES), holes.value.slice(HOLES)];
    return accept({ south, north, stores: stores.value, toMove: toMove.value });
  },
  read: (position, settings) => {
    const read = viewOf(position, settings);
    if (!read.ok) return read;
    return accept((tables) => {
      const { exact, options } = adviceAt(read.value, endingsFrom(tables, settings));
      return {
        exact,
        options: options.map((option) => ({ ...option, value: 0 + signOf(read.value) * option.value })),
      };
    });
  },
};

import { settingsFrom } from '@parlor/arena/setup';
import * as rules from '@parlor/core/farkle';
import type { Settings } from '../types.ts';

export type { FarkleAction, FarkleEvent, FarkleView } from '../game-types.ts';

/** The game's name, which the library's functions take. */
export const farkle = 'farkle';

/** One way to set dice aside. */
export interface Keep {
  readonly dice: readonly number[];
  readonly points: number;
  /** Such as "three fours and a one". */
  readonly reading: string;
  /** How many dice a further throw has. */
  readonly diceLeft: number;
}

const scoringUnder = (settings: Settings): rules.Scoring =>
  rules.scoringOf(settingsFrom(rules.farkle.settings, settings));

/** The ways to keep from a roll, the most points first. A farkle has none. */
export const keepsOf = (roll: readonly number[], settings: Settings = {}): Keep[] =>
  scoringUnder(settings)
    .keepsOf(roll)
    .map(({ dice, points, reading, diceLeft }) => ({ dice: [...dice], points, reading, diceLeft }));

/** The chance that so many dice score nothing. */
export const farkleChance = (dice: number, settings: Settings = {}): number =>
  scoringUnder(settings).farkleChance(dice);

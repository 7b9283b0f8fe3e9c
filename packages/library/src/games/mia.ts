import * as rules from '@parlor/core/mia';
import type { MiaView } from '../game-types.ts';

export type { MiaAction, MiaEvent, MiaView } from '../game-types.ts';

/** The game's name, which the library's functions take. */
export const mia = 'mia';

/** A roll, with the higher die first. */
export type Value = NonNullable<MiaView['roll']>;

/** From the lowest to Mia. */
export const VALUES: readonly Value[] = rules.VALUES;

/** The value of two dice, in either order. */
export const valueOfDice: (one: number, other: number) => Value = rules.valueOfDice;

/** A value's place in `VALUES`. Null, for no announcement yet, is below them all. */
export const rankOf: (value: Value | null) => number = rules.rankOf;

export const isHigher: (value: Value, than: Value | null) => boolean = rules.isHigher;

/** The chance that a roll is this value or a higher one. */
export const chanceOfAtLeast: (value: Value) => number = rules.chanceOfAtLeast;

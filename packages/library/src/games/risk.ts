import * as rules from '@parlor/core/risk';

export type { RiskAction, RiskEvent, RiskView } from '../game-types.ts';

/** The game's name, which the library's functions take. */
export const risk = 'risk';

export interface RiskMap {
  readonly name: string;
  readonly continents: readonly { readonly name: string; readonly value: number }[];
  /** In the order of a view's `territories`. */
  readonly territories: readonly {
    readonly name: string;
    readonly continent: string;
    readonly neighbours: readonly string[];
    /** Neighbours that it cannot attack or fortify with `one-way=kept`. */
    readonly oneWayFrom?: readonly string[];
  }[];
}

export interface Losses {
  readonly attackerLoses: number;
  readonly defenderLoses: number;
}

export interface BattleOdds {
  readonly conquer: number;
  /** Averages over all endings. */
  readonly attackersLeft: number;
  readonly defendersLeft: number;
  /** False past 1,000 armies a side. */
  readonly exact: boolean;
}

/** A built-in map, such as `world`. */
export const builtInMap: (name: string) => RiskMap = rules.builtInMap;

/** The losses from two throws, each in any order. */
export const battleLosses: (attackDice: readonly number[], defendDice: readonly number[]) => Losses =
  rules.battleLosses;

/** The ways that one throw of 1–3 dice against 1–2 can end. */
export const throwOdds: (
  attackDice: number,
  defendDice: number,
) => readonly (Losses & { readonly chance: number })[] = rules.throwOdds;

/** A battle to its end. `attackers` leaves out the army that stays behind. */
export const battleOdds: (attackers: number, defenders: number) => BattleOdds = rules.battleOdds;

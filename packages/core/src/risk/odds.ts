import { clamp, range } from '../arrays.ts';
import { battleLosses, type Losses, mostAttackDice, mostDefendDice } from './dice.ts';

/** One way for a throw to end: `count` of the `6 ** dice` throws give these losses. */
export interface ThrowResult extends Losses {
  readonly count: number;
  readonly chance: number;
}

/** A battle fought to its end, both sides throwing the most dice. */
interface BattleOdds {
  readonly conquer: number;
  /** Averages over all endings, so a side that is wiped out counts as 0. */
  readonly attackersLeft: number;
  readonly defendersLeft: number;
  readonly exact: boolean;
}

/** Odds are exact while neither side has more armies than this. */
export const MOST_EXACT_ARMIES = 1000;

function enumerate(attackDice: number, defendDice: number): ThrowResult[] {
  const pairs = Math.min(attackDice, defendDice);
  const dice = range(attackDice + defendDice);
  const throws = 6 ** dice.length;
  const counts = range(pairs + 1).fill(0);
  for (let code = 0; code < throws; code++) {
    const faces = dice.map((die) => (Math.floor(code / 6 ** die) % 6) + 1);
    counts[battleLosses(faces.slice(0, attackDice), faces.slice(attackDice)).attackerLoses]++;
  }
  return counts.map((count, attackerLoses) => ({
    attackerLoses,
    defenderLoses: pairs - attackerLoses,
    count,
    chance: count / throws,
  }));
}

const pairings: (readonly ThrowResult[] | undefined)[] = [];

/** The results of one throw of 1–3 dice against 1–2, the attacker's best first. */
export const throwOdds = (attackDice: number, defendDice: number): readonly ThrowResult[] =>
  (pairings[attackDice * 2 + defendDice] ??= enumerate(attackDice, defendDice));

/** Square tables, by attackers and then defenders. */
interface OddsTable {
  readonly side: number;
  readonly conquer: Float64Array;
  readonly attackersLeft: Float64Array;
  readonly defendersLeft: Float64Array;
}

function tabulate(side: number): OddsTable {
  const [conquer, attackersLeft, defendersLeft] = range(3).map(() => new Float64Array(side * side));
  for (let armies = 1; armies < side; armies++) {
    conquer[armies * side] = 1;
    attackersLeft[armies * side] = armies;
    defendersLeft[armies] = armies;
  }
  for (let attackers = 1; attackers < side; attackers++) {
    for (let defenders = 1; defenders < side; defenders++) {
      const cell = attackers * side + defenders;
      const results = throwOdds(mostAttackDice(attackers + 1), mostDefendDice(defenders));
      let wins = 0;
      let attacking = 0;
      let defending = 0;
      for (let index = 0; index < results.length; index++) {
        const { attackerLoses, defenderLoses, chance } = results[index];
        const next = cell - attackerLoses * side - defenderLoses;
        wins += chance * conquer[next];
        attacking += chance * attackersLeft[next];
        defending += chance * defendersLeft[next];
      }
      conquer[cell] = wins;
      attackersLeft[cell] = attacking;
      defendersLeft[cell] = defending;
    }
  }
  return { side, conquer, attackersLeft, defendersLeft };
}

/** Doubles as larger battles are asked for, so that ordinary games keep it to a few kilobytes. */
let table: OddsTable | undefined;

function lookUp(attackers: number, defenders: number): BattleOdds {
  const larger = Math.max(attackers, defenders);
  if (table === undefined || table.side <= larger) {
    table = tabulate(clamp(2 * larger, 16, MOST_EXACT_ARMIES) + 1);
  }
  const cell = attackers * table.side + defenders;
  return {
    conquer: Math.min(1, table.conquer[cell]),
    attackersLeft: table.attackersLeft[cell],
    defendersLeft: table.defendersLeft[cell],
    exact: true,
  };
}

const normalDensity = (z: number): number => Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);

/** Abramowitz and Stegun's formula 26.2.17, good to seven decimals. */
function normalBelow(z: number): number {
  const t = 1 / (1 + 0.2316419 * Math.abs(z));
  const series = 0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429)));
  const tail = normalDensity(z) * t * series;
  return z < 0 ? tail : 1 - tail;
}

/** What a losing attacker's last throws, with fewer dice, cost him in armies. Fitted to the exact table. */
const ENDGAME_COST = 0.4;

/**
 * Three dice against two always remove two armies, so a long battle is settled within half as many throws
 * as there are armies. The attacker's losses over those throws are close to normal.
 */
function estimate(attackers: number, defenders: number): BattleOdds {
  const [, split, rout] = throwOdds(3, 2);
  const loss = split.chance + 2 * rout.chance;
  const throws = (attackers + defenders) / 2;
  const spread = Math.sqrt(throws * (split.chance + 4 * rout.chance - loss * loss));
  const margin = attackers - ENDGAME_COST - throws * loss;
  const conquer = normalBelow(margin / spread);
  const surplus = margin * conquer + spread * normalDensity(margin / spread);
  // The margin counts throws that a finished battle never makes; the divisors take them back out.
  return {
    conquer,
    attackersLeft: clamp((surplus + ENDGAME_COST * conquer) / (1 - loss / 2), 0, attackers),
    defendersLeft: clamp((surplus - margin) / (loss / 2), 0, defenders),
    exact: false,
  };
}

/** `attackers` leaves out the army that stays behind. Both are whole numbers from 0. */
export function battleOdds(attackers: number, defenders: number): BattleOdds {
  if (attackers === 0 || defenders === 0) {
    return { conquer: Math.sign(attackers), attackersLeft: attackers, defendersLeft: defenders, exact: true };
  }
  const isSmall = Math.max(attackers, defenders) <= MOST_EXACT_ARMIES;
  return isSmall ? lookUp(attackers, defenders) : estimate(attackers, defenders);
}

/** Below this chance, what a win would leave is not worth telling. */
const LEAST_HOPE = 0.01;

/** For a territory's armies, of which `floor` stay at home. `survivors` are those after a win, these included. */
export function blitzOdds(
  armies: number,
  floor: number,
  defenders: number,
): { readonly conquer: number; readonly survivors: number | undefined } {
  const { conquer, attackersLeft } = battleOdds(armies - floor, defenders);
  return {
    conquer,
    survivors: conquer < LEAST_HOPE ? undefined : Math.round(attackersLeft / conquer) + floor,
  };
}

import { sum } from '../arrays.ts';
import type { Choice } from '../game.ts';
import { listed } from '../words.ts';
import { areAlike, type Combination, combinationsOf, worthOf } from './combinations.ts';
import { COMBOS, DICE, type FarkleSettings } from './settings.ts';
import type { Dice, FarkleAction } from './types.ts';

/** One way to set dice aside from a throw. */
export interface Keep {
  /** Lowest first. */
  readonly dice: Dice;
  /** The same number for the same dice. */
  readonly code: number;
  /** By the best reading. */
  readonly points: number;
  /** That reading, such as "three fours and a one". */
  readonly reading: string;
  /** How many dice a further throw has. It is six for a bonus roll. */
  readonly diceLeft: number;
  readonly roll: Choice<FarkleAction>;
  readonly bank: Choice<FarkleAction>;
}

/** The throws that show the same faces, in whatever order. */
export interface Throw {
  /** Lowest first. */
  readonly dice: Dice;
  /** How many of the 6ⁿ throws these are. */
  readonly ways: number;
  /** The most points first; of equal points, the fewest dice. A farkle has none. */
  readonly keeps: readonly Keep[];
  /** Six alike, where they are worth a win: the game is won, and nothing is kept. */
  readonly wins: boolean;
}

export interface FarkleCount {
  readonly farkles: number;
  readonly outOf: number;
}

const FACES = [1, 2, 3, 4, 5, 6];
/** By face: the powers of seven, spelled out because `**` gives floats, which are slower to index by. */
const WEIGHTS = [0, 1, 7, 49, 343, 2401, 16807];

/** The same number for up to six dice in any order: how many show each face, as digits. */
function codeOf(dice: Dice): number {
  let code = 0;
  for (let die = 0; die < dice.length; die++) code += WEIGHTS[dice[die]];
  return code;
}

const factorial = (count: number): number => (count < 2 ? 1 : count * factorial(count - 1));
const countOf = (dice: Dice, face: number): number => dice.filter((other) => other === face).length;
const pointsOf = (reading: readonly Combination[]): number => sum(reading.map(({ points }) => points));

/** The code of each distinct selection of at least one of the dice. */
function selectionsOf(dice: Dice): number[] {
  let codes = [0];
  for (const face of new Set(dice)) {
    const most = countOf(dice, face);
    const extended: number[] = [];
    for (const code of codes) {
      for (let count = 0; count <= most; count++) extended.push(code + count * WEIGHTS[face]);
    }
    codes = extended;
  }
  return codes.slice(1);
}

/** Dice that all score, read in the best way. */
interface Scored {
  readonly dice: Dice;
  readonly code: number;
  readonly points: number;
  readonly reading: readonly Combination[];
}

const keepFrom = ({ dice, code, points, reading }: Scored, thrown: number): Keep => ({
  dice,
  code,
  points,
  reading: listed(reading.map(({ name }) => name)),
  diceLeft: thrown - dice.length || DICE,
  roll: { action: { keep: dice, then: 'roll' } },
  bank: { action: { keep: dice, then: 'bank' } },
});

/** What every throw offers under one table of points. Get it from `scoringOf`. */
export class Scoring {
  /** Throws that offer the same keeps share one list, so that the lists stay in the processor's cache. */
  private readonly keepLists: (readonly Keep[])[] = [[]];
  private readonly listByOffer = new Map<string, number>();
  private readonly listByCode = new Uint16Array(codeOf([6, 6, 6, 6, 6, 6]) + 1);
  private readonly byCount: Throw[][] = [[{ dice: [], ways: 1, keeps: [], wins: false }]];
  private readonly risks = [1];
  private readonly scoredByCode = new Map<number, Scored>();

  constructor(private readonly settings: FarkleSettings) {
    // Fewer dice come first, since a set of dice is scored from the scores of its subsets.
    for (let count = 1; count <= DICE; count++) {
      this.byCount[count] = this.byCount[count - 1].flatMap(({ dice }) =>
        FACES.filter((face) => face >= (dice.at(-1) ?? 1)).map((face) => this.add([...dice, face])),
      );
      const { farkles, outOf } = this.farkleCount(count);
      this.risks[count] = farkles / outOf;
    }
  }

  /** Every distinct throw of one to six dice. */
  throwsOf(count: number): readonly Throw[] {
    return this.byCount[count];
  }

  /** The ways to keep from a roll in any order: the most points first. A farkle has none. */
  keepsOf(roll: Dice): readonly Keep[] {
    return this.keepLists[this.listByCode[codeOf(roll)]];
  }

  /** The way to keep just these dice, if the roll allows it. */
  keepOf(roll: Dice, dice: Dice): Keep | undefined {
    const code = codeOf(dice);
    return this.keepsOf(roll).find((keep) => keep.code === code && keep.dice.length === dice.length);
  }

  wins(roll: Dice): boolean {
    return roll.length === DICE && areAlike(roll) && worthOf('six-of-a-kind', this.settings) === 'win';
  }

  /** How many throws of so many dice score nothing. */
  farkleCount(count: number): FarkleCount {
    const farkles = this.byCount[count].filter(({ keeps }) => keeps.length === 0);
    return { farkles: sum(farkles.map(({ ways }) => ways)), outOf: FACES.length ** count };
  }

  farkleChance(count: number): number {
    return this.risks[count];
  }

  private add(dice: Dice): Throw {
    const selections = selectionsOf(dice);
    this.read(dice, selections);
    this.listByCode[codeOf(dice)] = this.listFor(selections, dice.length);
    const ways = FACES.reduce(
      (orders, face) => orders / factorial(countOf(dice, face)),
      factorial(dice.length),
    );
    return { dice, ways, keeps: this.keepsOf(dice), wins: this.wins(dice) };
  }

  /** Dice are read as one combination, or as two parts that each score. */
  private read(dice: Dice, selections: readonly number[]): void {
    const code = codeOf(dice);
    const candidates = combinationsOf(dice, this.settings).map((combination) => [combination]);
    for (const part of selections) {
      const first = this.scoredByCode.get(part);
      const rest = first && this.scoredByCode.get(code - part);
      if (rest)
        candidates.push([...first.reading, ...rest.reading].sort((one, other) => other.points - one.points));
    }
    candidates.sort((one, other) => pointsOf(other) - pointsOf(one) || one.length - other.length);
    const reading = candidates.at(0);
    if (reading) this.scoredByCode.set(code, { dice, code, points: pointsOf(reading), reading });
  }

  /** The place in `keepLists` of the keeps among these selections. */
  private listFor(selections: readonly number[], thrown: number): number {
    const offered = selections
      .map((code) => this.scoredByCode.get(code))
      .filter((scored) => scored !== undefined)
      .sort((one, other) => other.points - one.points || one.dice.length - other.dice.length);
    const offer = `${offered.map(({ code }) => code).join()} of ${thrown}`;
    const list =
      this.listByOffer.get(offer) ??
      this.keepLists.push(offered.map((scored) => keepFrom(scored, thrown))) - 1;
    this.listByOffer.set(offer, list);
    return list;
  }
}

/** A server meets any number of tables of points, and each takes about half a megabyte. */
const MOST_REMEMBERED = 64;
const byPoints = new Map<string, Scoring>();
/** Each step of a match asks with the same settings, and is spared the making of the key. */
let latest: { readonly settings: FarkleSettings; readonly scoring: Scoring } | undefined;

/** Built on first use. Settings that give the same points share it. */
export function scoringOf(settings: FarkleSettings): Scoring {
  return latest?.settings === settings ? latest.scoring : lookUp(settings);
}

function lookUp(settings: FarkleSettings): Scoring {
  let key = String(settings['three-ones']);
  for (const combo of COMBOS) key += ` ${worthOf(combo, settings)}`;
  const scoring = byPoints.get(key) ?? new Scoring(settings);
  if (byPoints.set(key, scoring).size > MOST_REMEMBERED) byPoints.clear();
  latest = { settings, scoring };
  return scoring;
}

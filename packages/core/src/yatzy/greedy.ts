import { type Box, BOXES, faceOf, rowOf, scoreOf, scoresIn } from './boxes.ts';
import {
  type Dice,
  DICE_COUNT,
  type Distance,
  distanceTo,
  keepsOf,
  keyOf,
  ORDERED_THROWS,
  throwOf,
  THROWS,
} from './dice.ts';
import type { YatzyAction } from './types.ts';

/** The throw that greedy play goes for in one box. */
interface Aim extends Distance {
  readonly target: Dice;
  /** What the target scores. */
  readonly score: number;
}

/** Of the throws that score in the box, the nearest; of those the highest; of those the first. */
function nearestScoring(dice: Dice, box: Box): Dice {
  const { counts } = throwOf(dice);
  let best = { target: dice, shared: -1, score: 0 };
  scoresIn(box).forEach((score, index) => {
    if (score === 0) return;
    const target = THROWS[index];
    const shared = counts.reduce((same, count, place) => same + Math.min(count, target.counts[place]), 0);
    if ((shared - best.shared || score - best.score) > 0) best = { target: target.dice, shared, score };
  });
  return best.target;
}

function aimAt(dice: Dice, target: Dice, box: Box): Aim {
  const { distance, keep } = distanceTo(dice, target);
  return { distance, keep, target, score: scoreOf(target, box) };
}

/** The greedy evaluator: five of its face for an upper box, else the nearest throw that scores there. */
export const aimFor = (dice: Dice, box: Box): Aim => ratingsOf(dice).byRow[rowOf(box)].aim;

/** What one throw scores in the box, on average. */
const averageIn = (box: Box): number =>
  scoresIn(box).reduce((points, score, index) => points + score * THROWS[index].ways, 0) / ORDERED_THROWS;

/** A rough chance that a die which must change comes right, however many throws are left. */
const CHANCE_A_DIE = 1 / 3;

interface Rating {
  readonly aim: Aim;
  /** The points above the box's average that the dice score as they lie, and that aiming promises. */
  readonly surplus: number;
  readonly promise: number;
}

function rate(dice: Dice, box: Box): Rating {
  const face = faceOf(box);
  const aim = aimAt(dice, face ? new Array<number>(DICE_COUNT).fill(face) : nearestScoring(dice, box), box);
  const score = scoreOf(dice, box);
  // An upper box pays for each die that comes right; a pattern pays only when all do.
  const share = face ? CHANCE_A_DIE : CHANCE_A_DIE ** aim.distance;
  const surplus = score - averageIn(box);
  return { aim, surplus, promise: surplus + (aim.score - score) * share };
}

/** What greedy play needs to know of one throw. Of boxes that rate the same, the upper comes first. */
interface Ratings {
  readonly bestPromiseFirst: readonly Box[];
  readonly bestSurplusFirst: readonly Box[];
  /** By row: the dice that its aim keeps, or undefined if that is all five. */
  readonly keeps: readonly (Dice | undefined)[];
  readonly byRow: readonly Rating[];
}

function rateAll(dice: Dice): Ratings {
  const byRow = BOXES.map((box) => rate(dice, box));
  const rankedBy = (merit: 'promise' | 'surplus'): Box[] =>
    BOXES.toSorted((one, other) => byRow[rowOf(other)][merit] - byRow[rowOf(one)][merit]);
  // All throws share the lists of `keepsOf`, so these are likely to be in the processor's cache.
  const keeps = byRow.map(({ aim }) => keepsOf(dice).find((keep) => keyOf(keep) === keyOf(aim.keep)));
  return { bestPromiseFirst: rankedBy('promise'), bestSurplusFirst: rankedBy('surplus'), keeps, byRow };
}

const knownRatings = THROWS.map((): Ratings | undefined => undefined);

function ratingsOf(dice: Dice): Ratings {
  const thrown = throwOf(dice);
  return (knownRatings[thrown.index] ??= rateAll(thrown.dice));
}

/** How many points more than an average single throw the dice score in the box. */
export const surplusIn = (dice: Dice, box: Box): number => ratingsOf(dice).byRow[rowOf(box)].surplus;

/**
 * Plays for one of the boxes: the one that promises most over its average or, after the last throw,
 * the one where the dice score most over it.
 */
export function greedyAction(dice: Dice, throwsLeft: number, boxes: readonly Box[]): YatzyAction {
  const { bestPromiseFirst, bestSurplusFirst, keeps } = ratingsOf(dice);
  const ranked = throwsLeft > 0 ? bestPromiseFirst : bestSurplusFirst;
  const best = ranked.find((box) => boxes.includes(box));
  if (best === undefined) throw new Error('A full sheet has no box to play for.');
  const keep = throwsLeft > 0 ? keeps[rowOf(best)] : undefined;
  return keep === undefined ? { score: best } : { keep };
}

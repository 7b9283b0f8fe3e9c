import { bestBy } from '../arrays.ts';
import { type Box, faceOf, type SheetKind, sheetKindOf } from './boxes.ts';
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
import { isJoker } from './joker.ts';
import type { YatzySettings } from './settings.ts';
import { fillableBoxes, gainOf } from './sheet.ts';
import type { Sheet, YatzyAction, YatzyView } from './types.ts';

/** The throw that greedy play goes for in one box. */
interface Aim extends Distance {
  readonly target: Dice;
  /** What the target scores. */
  readonly score: number;
}

/** Of the throws that score in the box, the nearest; of those the highest; of those the first. */
function nearestScoring(dice: Dice, box: Box, kind: SheetKind): Dice {
  const { counts } = throwOf(dice);
  let best = { target: dice, shared: -1, score: 0 };
  kind.scoresIn(box).forEach((score, index) => {
    if (score === 0) return;
    const target = THROWS[index];
    const shared = counts.reduce((same, count, place) => same + Math.min(count, target.counts[place]), 0);
    if ((shared - best.shared || score - best.score) > 0) best = { target: target.dice, shared, score };
  });
  return best.target;
}

function aimAt(dice: Dice, target: Dice, box: Box, kind: SheetKind): Aim {
  const { distance, keep } = distanceTo(dice, target);
  return { distance, keep, target, score: kind.scoreOf(target, box) };
}

/** The greedy evaluator: five of its face for an upper box, else the nearest throw that scores there. */
export const aimFor = (dice: Dice, box: Box, kind: SheetKind): Aim =>
  ratingsOf(dice, kind).byRow[kind.rowOf(box)].aim;

/** What one throw scores in the box, on average. */
const averageIn = (box: Box, kind: SheetKind): number =>
  kind.scoresIn(box).reduce((points, score, index) => points + score * THROWS[index].ways, 0) /
  ORDERED_THROWS;

/** A rough chance that a die which must change comes right, however many throws are left. */
const CHANCE_A_DIE = 1 / 3;

interface Rating {
  readonly aim: Aim;
  /** The points above the box's average that the dice score as they lie, and that aiming promises. */
  readonly surplus: number;
  readonly promise: number;
}

function rate(dice: Dice, box: Box, kind: SheetKind): Rating {
  const face = faceOf(box);
  const target = face ? new Array<number>(DICE_COUNT).fill(face) : nearestScoring(dice, box, kind);
  const aim = aimAt(dice, target, box, kind);
  const score = kind.scoreOf(dice, box);
  // An upper box pays for each die that comes right; a pattern pays only when all do.
  const share = face ? CHANCE_A_DIE : CHANCE_A_DIE ** aim.distance;
  const surplus = score - averageIn(box, kind);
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

function rateAll(dice: Dice, kind: SheetKind): Ratings {
  const byRow = kind.boxes.map((box) => rate(dice, box, kind));
  const rankedBy = (merit: 'promise' | 'surplus'): Box[] =>
    kind.boxes.toSorted((one, other) => byRow[kind.rowOf(other)][merit] - byRow[kind.rowOf(one)][merit]);
  // All throws share the lists of `keepsOf`, so these are likely to be in the processor's cache.
  const keeps = byRow.map(({ aim }) => keepsOf(dice).find((keep) => keyOf(keep) === keyOf(aim.keep)));
  return { bestPromiseFirst: rankedBy('promise'), bestSurplusFirst: rankedBy('surplus'), keeps, byRow };
}

const unrated = (): (Ratings | undefined)[] => THROWS.map(() => undefined);
const knownRatings = { yatzy: unrated(), yahtzee: unrated() };

function ratingsOf(dice: Dice, kind: SheetKind): Ratings {
  const thrown = throwOf(dice);
  return (knownRatings[kind.name][thrown.index] ??= rateAll(thrown.dice, kind));
}

/** Of the boxes, the one in which the dice beat an average single throw by most. */
export const likeliestBox = (sheet: Sheet, dice: Dice, boxes: readonly Box[], settings: YatzySettings): Box =>
  bestBy(boxes, (box) => gainOf(sheet, dice, box, settings).points - averageIn(box, sheetKindOf(settings)));

/**
 * Plays for one of the boxes: the one that promises most over its average or, after the last throw,
 * the one where the dice score most over it. A joker that pays is taken at once.
 */
export function greedyAction(view: YatzyView, sheet: Sheet, settings: YatzySettings): YatzyAction {
  const { dice, throwsLeft } = view;
  const boxes = fillableBoxes(view, settings);
  if (isJoker(sheet, dice, settings)) {
    const score = likeliestBox(sheet, dice, boxes, settings);
    const { points, yahtzeeBonus } = gainOf(sheet, dice, score, settings);
    if (points + yahtzeeBonus > 0) return { score };
  }
  const kind = sheetKindOf(settings);
  const { bestPromiseFirst, bestSurplusFirst, keeps } = ratingsOf(dice, kind);
  const ranked = throwsLeft > 0 ? bestPromiseFirst : bestSurplusFirst;
  const best = ranked.find((box) => boxes.includes(box));
  if (best === undefined) throw new Error('A full sheet has no box to play for.');
  const keep = throwsLeft > 0 ? keeps[kind.rowOf(best)] : undefined;
  return keep === undefined ? { score: best } : { keep };
}

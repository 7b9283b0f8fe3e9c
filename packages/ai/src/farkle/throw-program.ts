import { sum } from '@parlor/core';
import { DICE, type FarkleSettings, type Keep, scoringOf } from '@parlor/core/farkle';
import { inSteps } from './steps.ts';

/**
 * More points with the same dice left are never worse, and nothing beats the most points with a bonus roll.
 * That fails before a final round: a bank just short of the target can beat one just past it, since it
 * keeps the last word.
 */
function worthWeighing(keeps: readonly Keep[], settings: FarkleSettings): readonly Keep[] {
  if (settings['final-round'] === 'on') return keeps;
  if (keeps[0].diceLeft === DICE) return [keeps[0]];
  return keeps.filter((keep) => keep === keeps.find(({ diceLeft }) => diceLeft === keep.diceLeft));
}

/**
 * The engine's scoring as the kernel reads it. For one to six dice: the number of throws, of farkles, of
 * wins and of kinds, a kind being the throws that offer the same keeps. Then for each kind: the number of its
 * throws and of its keeps, and for each keep how many bytes further on its value lies.
 */
export function throwProgram(settings: FarkleSettings, cellBytes: number): number[] {
  const scoring = scoringOf(settings);
  const offsetOf = ({ points, diceLeft }: Keep): number =>
    (inSteps(points) * DICE + diceLeft - 1) * cellBytes;
  const program: number[] = [];
  for (let dice = 1; dice <= DICE; dice++) {
    const throws = scoring.throwsOf(dice);
    const kinds = new Map<string, { ways: number; offsets: number[] }>();
    for (const { ways, keeps, wins } of throws) {
      if (wins || keeps.length === 0) continue;
      const offsets = [...new Set(worthWeighing(keeps, settings).map(offsetOf))];
      kinds.set(offsets.join(), { ways: ways + (kinds.get(offsets.join())?.ways ?? 0), offsets });
    }
    const { outOf, farkles } = scoring.farkleCount(dice);
    program.push(outOf, farkles, sum(throws.map(({ wins, ways }) => (wins ? ways : 0))), kinds.size);
    // Loops of equal length in a row are the easiest for the processor to predict.
    const inOrder = [...kinds.values()].sort((one, other) => one.offsets.length - other.offsets.length);
    for (const { ways, offsets } of inOrder) program.push(ways, offsets.length, ...offsets);
  }
  return program;
}

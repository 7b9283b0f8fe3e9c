import { makeMove, type MancalaTypes, type MancalaView, SPECIAL_STONES } from '@parlor/core/mancala';
import type { Happening } from '../coach.ts';
import { luckOf, noLuck } from '../review/luck.ts';
import { expectimax } from './expectimax.ts';
import { leadOf, signOf } from './judge.ts';
import { actionsAt, SPECIAL_CHANCE } from './moves.ts';

/** Moves tried for each stone that could turn up. A short search will do, as long as all get the same. */
const EFFORT = 4000;

function valuesAt(view: MancalaView): number[] {
  const southern =
    view.toMove === null
      ? leadOf(view)
      : signOf(view) *
        Math.max(...expectimax(view, actionsAt(view), { budget: EFFORT, bestOnly: true }).values);
  return [southern, -southern];
}

/** Only arcade has any: the special stone that a move may turn up. */
export function luckOfStones({ terms, step, after }: Happening<MancalaTypes>): number[] | undefined {
  if (step === undefined || after.mode !== 'arcade') return noLuck(terms);
  if (step.exact) return undefined;
  const falls = [undefined, ...SPECIAL_STONES].map((stone) => ({
    chance: stone === undefined ? 1 - SPECIAL_CHANCE : SPECIAL_CHANCE / SPECIAL_STONES.length,
    values: valuesAt(makeMove(step.before, step.action, stone)),
  }));
  return luckOf(valuesAt(after), falls);
}

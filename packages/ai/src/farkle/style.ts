import { type Bot, clamp } from '@parlor/core';
import {
  type FarkleAction,
  type FarkleSettings,
  type FarkleTerms,
  type FarkleTypes,
  type FarkleView,
  type Keep,
  leadOf,
  mayBank,
  scoringOf,
  totalToWin,
} from '@parlor/core/farkle';

/** How a bot plays when it cannot bank a win. `keeps` has the most points first. */
type Style = (view: FarkleView, keeps: readonly Keep[]) => FarkleAction;

const banksWin = (view: FarkleView, keep: Keep, settings: FarkleSettings): boolean =>
  view.turnTotal + keep.points >= totalToWin(view, settings) && mayBank(view, keep, settings);

/** Whether banking is legal, and doesn't give up the final round. */
export const mayStop = (view: FarkleView, keep: Keep, settings: FarkleSettings): boolean =>
  view.finalRoundBy === null ? mayBank(view, keep, settings) : banksWin(view, keep, settings);

/** A bot that banks a win, and otherwise follows its style. */
export function botPlaying({ settings }: FarkleTerms, style: Style): Bot<FarkleTypes> {
  const scoring = scoringOf(settings);
  return {
    decide: (view) => {
      const keeps = scoring.keepsOf(view.roll);
      return banksWin(view, keeps[0], settings) ? keeps[0].bank.action : style(view, keeps);
    },
  };
}

/** From −1, a quarter of the target or more behind the best rival, to 1, as far ahead. */
export const standing = (view: FarkleView, { target }: FarkleSettings): number =>
  clamp((4 * leadOf(view)) / target, -1, 1);

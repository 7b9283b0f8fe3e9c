import {
  type FarkleTypes,
  type FarkleView,
  diceToThrow,
  FarkleStep,
  scoringOf,
  type Throw,
} from '@parlor/core/farkle';
import type { Happening } from '../coach.ts';
import { addedLuck, type Fall, luckOf, noLuck } from '../review/luck.ts';
import { openingView } from './opening-view.ts';

/** The luck of each throw of a step: after a farkle, the next player's first throw is a part of it too. */
export function luckOfThrows(
  { terms, step, events }: Happening<FarkleTypes>,
  valuesAt: (view: FarkleView) => readonly number[],
): number[] {
  const { settings, rights, maxTurns } = terms;
  // Without chance, the rules stop before each throw.
  const stepFrom = (view: FarkleView): FarkleStep => new FarkleStep({ settings, view }, undefined);
  let view = step?.before ?? openingView(rights.length, maxTurns, settings);
  if (step && view.roll.length > 0) view = stepFrom(view).take(step.action).view;
  let luck = noLuck(terms);
  for (const event of events) {
    if (event.type !== 'thrown') continue;
    const count = diceToThrow(view);
    // Throws that offer the same keeps are worth the same.
    const falls = new Map<Throw['keeps'] | 'win', Fall>();
    for (const { dice, ways, keeps, wins } of scoringOf(settings).throwsOf(count)) {
      const kind = wins ? 'win' : keeps;
      const { chance, values } = falls.get(kind) ?? {
        chance: 0,
        values: valuesAt(stepFrom(view).enter(dice).view),
      };
      falls.set(kind, { chance: chance + ways / 6 ** count, values });
    }
    view = stepFrom(view).enter(event.roll).view;
    luck = addedLuck(luck, luckOf(valuesAt(view), [...falls.values()]));
  }
  return luck;
}

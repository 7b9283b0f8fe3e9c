import type { Seat } from '@parlor/core';
import { type FarkleTypes, type FarkleView, leastBankOf } from '@parlor/core/farkle';
import type { MatchInfo } from '../feed.ts';

export function farklePosition(
  view: FarkleView,
  seat: Seat,
  { names, terms }: MatchInfo<FarkleTypes>,
): string[] {
  const { scores, roll, turnTotal, finalRoundBy, farkles } = view;
  const others = scores.flatMap((score, other) => (other === seat ? [] : `${names[other]} ${score}`));
  const goal = finalRoundBy === null ? `The target is ${terms.settings.target}.` : 'This is the final round.';
  const streak = terms.settings['three-farkles'] === 'on' && farkles[seat] > 0;
  const least = leastBankOf(view, seat, terms.settings);
  const opening = least > terms.settings.minimum ? ` You need ${least} to open.` : '';
  return [
    `Banked: ${[`you ${scores[seat]}`, ...others].join(', ')}. ${goal}`,
    `This turn so far: ${turnTotal}.${opening}${streak ? ` Farkles in a row: ${farkles[seat]}.` : ''}`,
    `Thrown: ${roll.toSorted().join(' ')}`,
  ];
}

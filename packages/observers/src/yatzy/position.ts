import { counted, type Seat } from '@parlor/core';
import { BOXES, type YatzyTypes, type YatzyView } from '@parlor/core/yatzy';
import type { MatchInfo } from '../feed.ts';

export function yatzyPosition(view: YatzyView, seat: Seat, { terms }: MatchInfo<YatzyTypes>): string[] {
  const { turn, dice, throwsLeft, sheets } = view;
  const { open, upper, total } = sheets[seat];
  return [
    `Turn ${turn} of ${BOXES.length}. Total ${total}; upper sum ${upper}, with the bonus at ${terms.settings['bonus-at']}.`,
    `Open: ${open.length === BOXES.length ? 'every box' : open.join(', ')}`,
    `Dice: ${dice.join(' ')}, with ${counted(throwsLeft, 'throw')} left`,
  ];
}

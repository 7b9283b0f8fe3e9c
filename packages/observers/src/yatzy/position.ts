import { counted, type Seat } from '@parlor/core';
import { hasJokers, sheetKindOf, type YatzyTypes, type YatzyView } from '@parlor/core/yatzy';
import type { MatchInfo } from '../feed.ts';

export function yatzyPosition(view: YatzyView, seat: Seat, { terms }: MatchInfo<YatzyTypes>): string[] {
  const { turn, dice, throwsLeft, sheets } = view;
  const { open, upper, total, boxes } = sheets[seat];
  const { length } = sheetKindOf(terms.settings).boxes;
  const holds =
    hasJokers(terms.settings) && boxes.yahtzee !== null ? `. Yahtzee holds ${boxes.yahtzee}.` : '';
  return [
    `Turn ${turn} of ${length}. Total ${total}; upper sum ${upper}, with the bonus at ${terms.settings['bonus-at']}.`,
    `Open: ${open.length === length ? 'every box' : open.join(', ')}${holds}`,
    `Dice: ${dice.join(' ')}, with ${counted(throwsLeft, 'throw')} left`,
  ];
}

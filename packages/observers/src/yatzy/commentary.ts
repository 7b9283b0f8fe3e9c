import { counted, type Seat } from '@parlor/core';
import {
  type Box,
  boxTitle,
  hasJokers,
  sheetKindOf,
  THROWS_A_TURN,
  type YatzyEvent,
  type YatzyTypes,
  type YatzyView,
} from '@parlor/core/yatzy';
import type { Commentary } from '../commentary.ts';
import type { MatchInfo } from '../feed.ts';

function scoring(box: Box, points: number): string {
  const title = boxTitle(box);
  if (points === 0) return `strikes out ${title}`;
  return box === 'yatzy' || box === 'yahtzee'
    ? `has a ${title}! ${points} points`
    : `takes ${points} in ${title}`;
}

function deed(event: YatzyEvent): string {
  switch (event.type) {
    case 'throw': {
      const thrown = event.thrown.toSorted().join(' ');
      if (event.kept.length > 0) return `keeps ${event.kept.join(' ')}, throws ${thrown}`;
      return event.throwsLeft === THROWS_A_TURN - 1 ? `throws ${thrown}` : `throws again: ${thrown}`;
    }
    case 'score':
      return `${scoring(event.box, event.points)}${event.joker ? ' with a joker' : ''}`;
    case 'yahtzee-bonus':
      return `earns a Yahtzee bonus of ${event.points}`;
    case 'bonus':
      return `earns the bonus of ${event.points}`;
    case 'forfeit':
      return 'forfeits';
  }
}

export const yatzyCommentary: Commentary<YatzyTypes> = {
  tell: (event, { names }) => ({ seat: event.seat, text: `${names[event.seat]} ${deed(event)}` }),
};

/** A pad may not have been told of the throw before, so none is thrown "again". */
export const yatzyPadCommentary: Commentary<YatzyTypes> = {
  tell: (event, cast) =>
    event.type === 'throw' && event.kept.length === 0
      ? { seat: event.seat, text: `${cast.names[event.seat]} throws ${event.dice.join(' ')}` }
      : yatzyCommentary.tell(event, cast),
};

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

import { boxTitle, THROWS_A_TURN, type YatzyEvent, type YatzyTypes } from '@parlor/core/yatzy';
import type { Commentary } from '../commentary.ts';

function deed(event: YatzyEvent): string {
  switch (event.type) {
    case 'throw': {
      const thrown = event.thrown.toSorted().join(' ');
      if (event.kept.length > 0) return `keeps ${event.kept.join(' ')}, throws ${thrown}`;
      return event.throwsLeft === THROWS_A_TURN - 1 ? `throws ${thrown}` : `throws again: ${thrown}`;
    }
    case 'score':
      if (event.points === 0) return `strikes out ${boxTitle(event.box)}`;
      return event.box === 'yatzy'
        ? `has a Yatzy! ${event.points} points`
        : `takes ${event.points} in ${boxTitle(event.box)}`;
    case 'bonus':
      return `earns the bonus of ${event.points}`;
    case 'forfeit':
      return 'forfeits';
  }
}

export const yatzyCommentary: Commentary<YatzyTypes> = {
  tell: (event, { names }) => ({ seat: event.seat, text: `${names[event.seat]} ${deed(event)}` }),
};

import { certainty } from '@parlor/arena/coaching';
import type { Order } from '@parlor/core';
import type { Coaching, ValuedMove } from '@parlor/table/protocol';
import type { ReactNode } from 'react';
import { COLOURS, type Line, muted, strong } from '../canvas/index.ts';
import { bind, KEYS, useLayer } from '../stage/index.ts';
import { Dialog } from '../widgets/index.ts';
import { COACH_WIDTH, reasonLines } from './hint.tsx';
import { COACH_KEYS } from './keys.ts';
import { KEPT_NOTE, progressLines } from './use-coaching.ts';

interface TutorProps {
  readonly coach: Coaching;
  readonly onPlay: (action: unknown) => void;
  readonly onFollow: (plan: Order) => void;
  /** Plays the move that the person chose. */
  readonly onInsist: () => void;
  readonly onClose: () => void;
}

/** Keeps keys from the board for the moment that a check takes, without showing anything. */
function Unseen({ onClose }: Pick<TutorProps, 'onClose'>): ReactNode {
  useLayer('notice', () => undefined, { keys: [bind(KEYS.back, '', onClose)] });
  return null;
}

const about = (heading: string, move: ValuedMove): Line[] => [
  [muted(heading), strong(move.label), `  ${move.value}`],
  ...reasonLines(move),
];

/** The tutor's check of a move, and its warning. Enter never plays the move, since it may be a second tap. */
export function Tutor({ coach, onPlay, onFollow, onInsist, onClose }: TutorProps): ReactNode {
  if (coach.type !== 'warning') {
    if (coach.type !== 'checking' || coach.progress === undefined) return <Unseen onClose={onClose} />;
    return (
      <Dialog
        level="notice"
        low
        title="The tutor"
        width={COACH_WIDTH}
        lines={[...progressLines(coach.progress), KEPT_NOTE]}
        keys={[bind(KEYS.back, 'take it back', onClose), bind(KEYS.yes, 'play it unchecked', onInsist)]}
      />
    );
  }
  const { cost, scale, exact, played, best } = coach;
  const lines = [
    [strong(cost, COLOURS.bad), ` to your ${scale}`, muted(` (${certainty(exact)})`)],
    ...about('Yours:  ', played),
    ...about('Better: ', best),
  ];
  const keys = [
    bind(KEYS.confirm, 'take it back', onClose),
    bind(COACH_KEYS.better, 'play the better move', () =>
      best.plan ? onFollow(best.plan.order) : onPlay(best.action),
    ),
    bind(KEYS.yes, 'play mine anyway', onInsist),
    bind(KEYS.back, '', onClose),
  ];
  return (
    <Dialog
      level="notice"
      low
      title="That would be a blunder"
      width={COACH_WIDTH}
      lines={lines}
      keys={keys}
    />
  );
}

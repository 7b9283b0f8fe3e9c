import type { ReactNode } from 'react';
import { type Line, muted, wrap } from '../canvas/index.ts';
import { bind, KEYS, useNavigation } from '../stage/index.ts';
import { Dialog } from '../widgets/index.ts';
import type { Trouble } from './keeper.ts';

const TEXT_WIDTH = 66;

interface TroubleProps {
  readonly trouble: Trouble;
  readonly onDismiss: () => void;
}

export function TroubleNotice({ trouble: { reason, final }, onDismiss }: TroubleProps): ReactNode {
  const navigation = useNavigation();
  const lines: Line[] = [
    ...wrap(reason, TEXT_WIDTH).map((line) => [line]),
    [muted(final ? 'Nothing done here was stored over it.' : 'You can play on without saving.')],
  ];
  const answer = final ? navigation.back : onDismiss;
  const keys = [bind(KEYS.confirm, final ? 'leave' : 'play on', answer), bind(KEYS.back, '', answer)];
  return (
    <Dialog
      level="notice"
      title={final ? 'This table is out of date' : 'Not saved'}
      lines={lines}
      keys={keys}
    />
  );
}

interface LeavingProps {
  readonly saved: boolean;
  readonly onStay: () => void;
}

export function LeavingNotice({ saved, onStay }: LeavingProps): ReactNode {
  const navigation = useNavigation();
  const fate = saved ? 'It is saved: Continue on the home screen picks it up.' : 'It is not saved.';
  return (
    <Dialog
      level="notice"
      title="Leave the table?"
      lines={[['The game is not over.'], [muted(fate)]]}
      keys={[bind(KEYS.confirm, 'leave', navigation.back), bind(KEYS.back, 'stay', onStay)]}
    />
  );
}

interface AssistProps {
  readonly question: string;
  /** What would take the game off the leaderboard, if not the answer itself. */
  readonly when?: string;
  readonly label: string;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

/** Asks before an undo or a hint takes a game off the leaderboard. */
export function AssistNotice({ question, when, label, onConfirm, onCancel }: AssistProps): ReactNode {
  return (
    <Dialog
      level="notice"
      title={question}
      lines={[[`${when ? `${when}, the game will` : 'The game will then'} not count on the leaderboard.`]]}
      keys={[bind(KEYS.confirm, label, onConfirm), bind(KEYS.back, 'cancel', onCancel)]}
    />
  );
}

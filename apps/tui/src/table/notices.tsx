import type { ReactNode } from 'react';
import { type Line, muted, paragraph } from '../canvas/index.ts';
import { bind, KEYS, useNavigation } from '../stage/index.ts';
import { Dialog } from '../widgets/index.ts';
import type { Autosave, Trouble } from './autosave.ts';

const TEXT_WIDTH = 66;

interface TroubleProps {
  readonly trouble: Trouble;
  readonly onDismiss: () => void;
}

export function TroubleNotice({ trouble: { reason, final }, onDismiss }: TroubleProps): ReactNode {
  const navigation = useNavigation();
  const lines: Line[] = [
    ...paragraph(reason, TEXT_WIDTH),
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
  readonly autosave: Autosave;
  readonly onStay: () => void;
}

function fateOf({ standing, steps }: Autosave): string {
  if (standing === 'unstored') return 'It is not saved.';
  if (steps.length === 0) return 'Nobody has moved yet, so there is nothing to save.';
  return 'It is saved: Continue on the home screen picks it up.';
}

export function LeavingNotice({ autosave, onStay }: LeavingProps): ReactNode {
  const navigation = useNavigation();
  return (
    <Dialog
      level="notice"
      title="Leave the table?"
      lines={[['The game is not over.'], [muted(fateOf(autosave))]]}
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

import type { Seat } from '@parlor/core';
import type { Known } from '@parlor/table/client';
import type { Trouble } from '@parlor/table/protocol';
import { type ReactNode, useState } from 'react';
import { COLOURS, highlighted, type Line, muted, paragraph, seatChip, strong } from '../canvas/index.ts';
import { bind, type Binding, KEYS, stepOf, stepped, useGameNamed, useNavigation } from '../stage/index.ts';
import { Dialog } from '../widgets/index.ts';

const TEXT_WIDTH = 66;

interface TroubleProps {
  readonly trouble: Trouble;
  readonly onDismiss: () => void;
}

export function TroubleNotice({ trouble: { reason, final }, onDismiss }: TroubleProps): ReactNode {
  const navigation = useNavigation();
  const lines: Line[] = [
    ...paragraph(reason, TEXT_WIDTH),
    [
      muted(
        final
          ? 'What was stored of the game is left as it was.'
          : 'You can play on. It is saved as soon as it can be.',
      ),
    ],
  ];
  const answer = final ? navigation.back : onDismiss;
  const keys = [bind(KEYS.confirm, final ? 'leave' : 'play on', answer), bind(KEYS.back, '', answer)];
  return (
    <Dialog level="notice" title={final ? 'This table has stopped' : 'Not saved'} lines={lines} keys={keys} />
  );
}

function fateOf({ ranking, step, trouble }: Known, gameFile: string | undefined): string {
  if (ranking === 'unstored') return 'It is not saved.';
  if (step === 0) return 'Nobody has moved yet, so there is nothing to save.';
  if (trouble) return 'Its latest moves are not saved.';
  if (gameFile !== undefined) return `It is saved: run parlor with --game ${gameFile}, and choose Continue.`;
  return 'It is saved: Continue on the home screen picks it up.';
}

interface LeavingProps {
  readonly known: Known;
  /** How to come back to a served table. */
  readonly wayBack: string | undefined;
  readonly resign: Binding | false;
  readonly onStay: () => void;
}

export function LeavingNotice({ known, wayBack, resign, onStay }: LeavingProps): ReactNode {
  const navigation = useNavigation();
  const gameFile = useGameNamed()(known.about.game)?.file;
  return (
    <Dialog
      level="notice"
      title="Leave the table?"
      lines={[
        ['The game is not over.'],
        ...paragraph(wayBack ?? fateOf(known, gameFile), TEXT_WIDTH, COLOURS.muted),
      ]}
      keys={[bind(KEYS.confirm, 'leave', navigation.back), bind(KEYS.back, 'stay', onStay), resign]}
    />
  );
}

interface ResignProps {
  readonly names: readonly string[];
  /** Those at this keyboard that have not resigned. */
  readonly seats: readonly Seat[];
  readonly actor: Seat | null;
  readonly onResign: (seat: Seat) => void;
  readonly onCancel: () => void;
}

export function ResignNotice({ names, seats, actor, onResign, onCancel }: ResignProps): ReactNode {
  const [cursor, setCursor] = useState(Math.max(0, seats.indexOf(actor ?? -1)));
  const rows = seats.map((seat, row): Line => {
    const name = ` ${names[seat]} `;
    return [seatChip(seat), seats.length > 1 && row === cursor ? highlighted(`▸${name}`) : strong(name)];
  });
  const keys = [
    bind(KEYS.yes, 'resign', () => onResign(seats[cursor])),
    seats.length > 1 &&
      bind(KEYS.upDown, 'who', (key) => setCursor(stepped(cursor, stepOf(key), seats.length))),
    bind(KEYS.back, 'play on', onCancel),
    bind(KEYS.confirm, '', onCancel),
  ];
  const lines = [...rows, [], [muted('It counts as a loss, and cannot be undone.')]];
  return <Dialog level="notice" title="Resign?" lines={lines} keys={keys} />;
}

export function PausedNotice({ onClose }: { readonly onClose: () => void }): ReactNode {
  const keys = [
    bind(KEYS.confirm, 'go on', onClose),
    ...[KEYS.pause, KEYS.back].map((key) => bind(key, '', onClose)),
  ];
  return <Dialog level="notice" title="Paused" lines={[['The bots are waiting.']]} keys={keys} />;
}

interface CoverProps {
  readonly seat: Seat;
  readonly name: string;
  readonly onUncover: () => void;
  readonly leave: Binding;
}

export function Cover({ seat, name, onUncover, leave }: CoverProps): ReactNode {
  const lines = [
    [seatChip(seat), strong(` ${name}`), ', take the keyboard.'],
    [muted('Everyone else looks away.')],
  ];
  const keys = [bind(KEYS.confirm, 'uncover', onUncover), leave];
  return <Dialog level="notice" title="For your eyes only" lines={lines} keys={keys} />;
}

interface AssistProps {
  readonly question: string;
  /** What would take the game off the leaderboard, if not the answer itself. */
  readonly when?: string;
  readonly label: string;
  readonly onConfirm: () => void;
  readonly onCancel: () => void;
}

/** Asks before an undo, a hint or open cards take a game off the leaderboard. */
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

import type { Known } from '@parlor/table/client';
import type { Order, ValuedMove } from '@parlor/table/protocol';
import { type ReactNode, useLayoutEffect, useState } from 'react';
import * as z from 'zod';
import { paragraph } from '../canvas/index.ts';
import { bind, type Bindings, KEYS, usePreference } from '../stage/index.ts';
import type { TableClient } from '../table/client.ts';
import { AssistNotice } from '../table/notices.tsx';
import { Dialog } from '../widgets/index.ts';
import { COACH_WIDTH, Hint } from './hint.tsx';
import { COACH_KEYS } from './keys.ts';
import { Tutor } from './tutor.tsx';

const tutorSchema = z.boolean().catch(false);

/** What the screen has to ask or say before the coach does. It lapses with the decision. */
interface Prompt {
  readonly serial: number;
  readonly type: 'confirm-hint' | 'confirm-tutor' | 'no-hints';
}

interface CoachAtTable {
  /** The option that an open hint is on. */
  readonly suggested: ValuedMove | undefined;
  readonly keys: Bindings;
  readonly dialog: ReactNode;
}

/** The keys and dialogs of hints and the tutor. `asked` is whether the board takes a move just now. */
export function useCoach(client: TableClient, known: Known, serial: number, asked: boolean): CoachAtTable {
  const { send, play } = client;
  const { step, held, ranking, about } = known;
  const [wanted, setWanted] = usePreference('tutor', tutorSchema);
  const [prompt, setPrompt] = useState<Prompt>();
  const [cursor, setCursor] = useState(0);
  const [tooEarly, setTooEarly] = useState(false);
  const tutoring = wanted && about.noHints === null;
  const outdated = held.some(({ tutor }) => tutor !== tutoring);
  useLayoutEffect(() => {
    if (outdated) send({ type: 'prefer', tutor: tutoring });
  }, [send, outdated, tutoring]);
  useLayoutEffect(() => {
    if (asked) setTooEarly(false);
  }, [asked, serial]);

  const close = (): void => setPrompt(undefined);
  const toggleTutor = (): void => {
    setWanted(!tutoring);
    close();
  };
  const hint = (): void => {
    close();
    setCursor(0);
    send({ type: 'hint', step });
  };
  const askForHint = (): void => {
    if (!asked || !client.isCurrent) setTooEarly(true);
    else if (about.noHints !== null) setPrompt({ type: 'no-hints', serial });
    else if (ranking === 'ranked') setPrompt({ type: 'confirm-hint', serial });
    else hint();
  };
  const coach = asked ? known.coach : null;

  function dialog(): ReactNode {
    if (coach) {
      const onFollow = (order: Order): void => send({ type: 'order', step, order });
      const shared = { coach, onPlay: play, onFollow, onClose: () => send({ type: 'dismiss' }) };
      if (coach.type === 'checking' || coach.type === 'warning')
        return <Tutor {...shared} onInsist={() => send({ type: 'insist', step })} />;
      return <Hint {...shared} cursor={cursor} onMove={setCursor} />;
    }
    if (!asked || prompt?.serial !== serial) return null;
    if (prompt.type === 'no-hints') {
      const keys = [bind(KEYS.confirm, 'close', close), bind(KEYS.back, '', close)];
      return (
        <Dialog
          level="notice"
          title="No hints"
          lines={paragraph(about.noHints ?? '', COACH_WIDTH)}
          keys={keys}
        />
      );
    }
    if (prompt.type === 'confirm-hint')
      return <AssistNotice question="Ask the coach?" label="ask" onConfirm={hint} onCancel={close} />;
    const notice = {
      question: 'Let the tutor warn you of blunders?',
      when: 'If it does',
      label: 'turn it on',
    };
    return <AssistNotice {...notice} onConfirm={toggleTutor} onCancel={close} />;
  }

  // The key bar answers, not a dialog: one that went as the turn came would pass its Enter on to the board.
  const hintLabel = about.noHints !== null ? '' : tooEarly ? 'wait for your turn' : asked ? 'hint' : '';
  const confirmsTutor = ranking === 'ranked' && !tutoring;
  const keys = [
    held.length > 0 && bind(COACH_KEYS.hint, hintLabel, askForHint),
    asked &&
      about.noHints === null &&
      bind(
        { ...COACH_KEYS.tutor, pinned: tutoring },
        `tutor: ${tutoring ? 'on' : 'off'}`,
        confirmsTutor ? () => setPrompt({ type: 'confirm-tutor', serial }) : toggleTutor,
      ),
  ];
  return {
    suggested: coach?.type === 'hint' ? coach.options.at(cursor) : undefined,
    keys,
    dialog: dialog(),
  };
}

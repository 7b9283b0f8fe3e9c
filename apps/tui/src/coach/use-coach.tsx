import { coachOf } from '@parlor/arena';
import { type ReactNode, useCallback, useLayoutEffect, useState } from 'react';
import * as z from 'zod';
import { bind, type Bindings, useLoaded, usePreference, useServices } from '../stage/index.ts';
import type { Table } from '../table/index.ts';
import type { Autosave } from '../table/autosave.ts';
import { AssistNotice } from '../table/notices.tsx';
import type { Session } from '../table/session.ts';
import { Hint } from './hint.tsx';
import { COACH_KEYS } from './keys.ts';
import { Tutor } from './tutor.tsx';

const tutorSchema = z.boolean().catch(false);

/** What the coach is busy with. It lapses when the match has moved past `steps`. */
type Request<Action> = { readonly steps: number } & (
  | { readonly kind: 'confirm-hint' | 'confirm-tutor' | 'hint' }
  | { readonly kind: 'check'; readonly action: Action; readonly onPlayed?: () => void }
);

interface CoachAtTable {
  /** Takes the place of the table's own `play`: with the tutor on, a move is checked first. */
  readonly play: Table['play'];
  readonly suggested: unknown;
  readonly keys: Bindings;
  readonly dialog: ReactNode;
}

/** Starts on the coach's tables as soon as they will be needed, so that the wait passes while the player thinks. */
function useHeadStart({ game, setup }: Autosave, needed: boolean): void {
  const { tables } = useServices();
  useLoaded(
    useCallback(
      () => tables.load(needed ? coachOf(game).tables(setup.settings) : []),
      [tables, needed, game, setup],
    ),
  );
}

/** Hints and the tutor. A game in which either has spoken is not ranked. */
export function useCoach(session: Session, table: Table): CoachAtTable {
  const { match, autosave } = session;
  const [tutoring, setTutoring] = usePreference('tutor', tutorSchema);
  const [request, setRequest] = useState<Request<unknown>>();
  const [suggested, suggest] = useState<unknown>();
  const [tooEarly, setTooEarly] = useState(false);
  const close = (): void => setRequest(undefined);
  const { play: playUnchecked, steps, question } = table;
  const hasPerson = table.terms.rights.some(({ person }) => person);
  useHeadStart(autosave, hasPerson && (tutoring || request !== undefined));
  const asked = question !== undefined;
  useLayoutEffect(() => {
    if (asked) setTooEarly(false);
  }, [asked, steps]);

  const play = useCallback(
    (action: unknown, onPlayed?: () => void): string | undefined => {
      if (!tutoring || match.check(action) !== undefined) return playUnchecked(action, onPlayed);
      setRequest({ kind: 'check', steps, action, onPlayed });
      return undefined;
    },
    [tutoring, match, steps, playUnchecked],
  );
  const onPlay = useCallback(
    (action: unknown): void => {
      setRequest(undefined);
      playUnchecked(
        action,
        request?.kind === 'check' && action === request.action ? request.onPlayed : undefined,
      );
    },
    [playUnchecked, request],
  );
  const onWarn = useCallback(() => session.markAssisted(), [session]);
  // While a bot thinks, the question just answered may still be shown. The coach has nothing to say then.
  const isCurrent = (): boolean => match.steps.length === steps;
  const toggleTutor = (): void => {
    setTutoring(!tutoring);
    close();
  };
  const hint = (): void => {
    session.markAssisted();
    setRequest({ kind: 'hint', steps });
  };
  const askForHint = (): void => {
    if (!asked || !isCurrent()) setTooEarly(true);
    else if (autosave.ranked) setRequest({ kind: 'confirm-hint', steps });
    else hint();
  };

  const live = request?.steps === steps && asked && isCurrent();

  function dialog(): ReactNode {
    if (!live) return null;
    const shared = { game: autosave.game, match, onPlay, onClose: close };
    if (request.kind === 'check') return <Tutor {...shared} action={request.action} onWarn={onWarn} />;
    if (request.kind === 'hint') return <Hint {...shared} onSuggest={suggest} />;
    if (request.kind === 'confirm-tutor') {
      const notice = {
        question: 'Let the tutor warn you of blunders?',
        when: 'If it does',
        label: 'turn it on',
      };
      return <AssistNotice {...notice} onConfirm={toggleTutor} onCancel={close} />;
    }
    return <AssistNotice question="Ask the coach?" label="ask" onConfirm={hint} onCancel={close} />;
  }

  // The key bar answers, not a dialog: one that went as the turn came would pass its Enter on to the board.
  const hintLabel = tooEarly ? 'wait for your turn' : asked ? 'hint' : '';
  const keys = [
    hasPerson && bind(COACH_KEYS.hint, hintLabel, askForHint),
    asked &&
      bind(
        { ...COACH_KEYS.tutor, pinned: tutoring },
        `tutor: ${tutoring ? 'on' : 'off'}`,
        autosave.ranked && !tutoring ? () => setRequest({ kind: 'confirm-tutor', steps }) : toggleTutor,
      ),
  ];
  // The hint takes its action back a render late, by when that may be illegal.
  return { play, suggested: live ? suggested : undefined, keys, dialog: dialog() };
}

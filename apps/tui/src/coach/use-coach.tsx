import type { GameId, TypesOf } from '@parlor/core';
import { type ReactNode, useCallback, useState } from 'react';
import * as z from 'zod';
import { bind, type Bindings, usePreference } from '../stage/index.ts';
import type { Table } from '../table/index.ts';
import { AssistNotice } from '../table/notices.tsx';
import type { Session } from '../table/session.ts';
import { Hint } from './hint.tsx';
import { COACH_KEYS } from './keys.ts';
import { Tutor } from './tutor.tsx';

const tutorSchema = z.boolean().catch(false);

/** What the coach is busy with. It lapses when the match has moved past `steps`. */
type Request<Action> = { readonly steps: number } & (
  { readonly kind: 'confirm' | 'hint' } | { readonly kind: 'check'; readonly action: Action }
);

interface CoachAtTable<K extends GameId> {
  /** Takes the place of the table's own `play`: with the tutor on, a move is checked first. */
  readonly play: Table<TypesOf[K]>['play'];
  readonly keys: Bindings;
  readonly dialog: ReactNode;
}

/** Hints and the tutor. A game in which either has spoken is not ranked. */
export function useCoach<K extends GameId>(session: Session<K>, table: Table<TypesOf[K]>): CoachAtTable<K> {
  const { match, keeper } = session;
  const [tutoring, setTutoring] = usePreference('tutor', tutorSchema);
  const [request, setRequest] = useState<Request<TypesOf[K]['action']>>();
  const close = (): void => setRequest(undefined);
  const { play: playUnchecked, steps, question } = table;

  const play = useCallback(
    (action: TypesOf[K]['action']): string | undefined => {
      if (!tutoring || match.check(action) !== undefined) return playUnchecked(action);
      setRequest({ kind: 'check', steps: match.steps.length, action });
      return undefined;
    },
    [tutoring, match, playUnchecked],
  );
  const onPlay = useCallback(
    (action: TypesOf[K]['action']): void => {
      setRequest(undefined);
      playUnchecked(action);
    },
    [playUnchecked],
  );
  const onWarn = useCallback(() => session.markAssisted(), [session]);
  const hint = (): void => {
    session.markAssisted();
    setRequest({ kind: 'hint', steps });
  };

  function dialog(): ReactNode {
    if (request?.steps !== steps || question === undefined) return null;
    const shared = { game: keeper.game, match, onPlay, onClose: close };
    if (request.kind === 'check') return <Tutor {...shared} action={request.action} onWarn={onWarn} />;
    if (request.kind === 'hint') return <Hint {...shared} />;
    return <AssistNotice question="Ask the coach?" label="ask" onConfirm={hint} onCancel={close} />;
  }

  const keys = question && [
    bind(COACH_KEYS.hint, 'hint', keeper.ranked ? () => setRequest({ kind: 'confirm', steps }) : hint),
    bind(COACH_KEYS.tutor, `tutor: ${tutoring ? 'on' : 'off'}`, () => setTutoring(!tutoring)),
  ];
  return { play, keys: keys ?? [], dialog: dialog() };
}

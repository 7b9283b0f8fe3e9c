import { clamp, type GameId } from '@parlor/core';
import { type ReactNode, useCallback, useLayoutEffect, useState } from 'react';
import { muted, seatChip, strong } from '../canvas/index.ts';
import {
  bind,
  type Bindings,
  KEYS,
  stepOf,
  useLoaded,
  useNavigation,
  useObserved,
  usePreference,
  useServices,
} from '../stage/index.ts';
import { tableOf } from '../tables.ts';
import { Dialog, SurroundingsContext } from '../widgets/index.ts';
import { useHold } from './hooks.ts';
import { PACE_NAMES, PACES, paceSchema } from './pacer.ts';
import { Result } from './result.tsx';
import { type Plan, setupFrom } from './plan.ts';
import { Session } from './session.ts';

interface TablePageProps<K extends GameId> {
  readonly plan: Plan<K>;
  readonly seed: number;
}

type Overlay = 'none' | 'leaving' | 'paused' | 'board';

/** A match of any game, from its first step to the result. */
export function TablePage<K extends GameId>({ plan, seed }: TablePageProps<K>): ReactNode {
  const navigation = useNavigation();
  const { newSeed } = useServices();
  const kind = tableOf(plan.game);
  const [session] = useState(() => new Session(plan.game, setupFrom(plan, seed), kind));
  const [pace, setPace] = usePreference('pace', paceSchema);
  const [overlay, setOverlay] = useState<Overlay>('none');
  const { table, coveredFor, skipping } = useObserved(session.moments) ?? session.moments.value;
  useLayoutEffect(() => session.pacer.setBeat(PACES[pace]), [session, pace]);
  useLoaded(useCallback((signal: AbortSignal) => session.run(signal), [session]));
  useHold(table, overlay === 'leaving' || overlay === 'paused');

  const { outcome, question, names } = table;
  const close = (): void => setOverlay('none');
  const changePace = (key: string): void =>
    setPace(PACE_NAMES[clamp(PACE_NAMES.indexOf(pace) + stepOf(key), 0, PACE_NAMES.length - 1)]);
  const leave = bind(KEYS.back, 'leave', () => setOverlay('leaving'));
  const playKeys: Bindings = [
    !question && bind(KEYS.skip, skipping ? 'slow down' : 'skip', () => session.toggleSkipping()),
    !question && bind(KEYS.pause, 'pause', () => setOverlay('paused')),
    leave,
    bind(KEYS.pace, `pace: ${pace}`, changePace),
  ];
  const endKeys: Bindings = [
    bind(KEYS.rematch, 'rematch', () => navigation.replace(<TablePage plan={plan} seed={newSeed()} />)),
    bind(KEYS.board, overlay === 'board' ? 'result' : 'board', () =>
      setOverlay(overlay === 'board' ? 'none' : 'board'),
    ),
    bind(KEYS.back, 'leave', navigation.back),
  ];
  const help = session.match.game.explain(plan.settings);

  function notice(): ReactNode {
    if (outcome)
      return overlay !== 'board' && <Result match={session.match} outcome={outcome} keys={endKeys} />;
    if (overlay === 'leaving') {
      const keys = [bind(KEYS.confirm, 'leave', navigation.back), bind(KEYS.back, 'stay', close)];
      return (
        <Dialog level="notice" title="Leave the table?" lines={[['The game is not over.']]} keys={keys} />
      );
    }
    if (overlay === 'paused') {
      const keys = [
        bind(KEYS.confirm, 'go on', close),
        ...[KEYS.pause, KEYS.back].map((key) => bind(key, '', close)),
      ];
      return <Dialog level="notice" title="Paused" lines={[['The bots are waiting.']]} keys={keys} />;
    }
    if (coveredFor === undefined) return null;
    const lines = [
      [seatChip(coveredFor), strong(` ${names[coveredFor]}`), ', take the keyboard.'],
      [muted('Everyone else looks away.')],
    ];
    const keys = [bind(KEYS.confirm, 'uncover', () => session.uncover()), leave];
    return <Dialog level="notice" title="For your eyes only" lines={lines} keys={keys} />;
  }

  return (
    <>
      <SurroundingsContext value={{ keys: outcome ? endKeys : playKeys, help }}>
        <kind.Board table={table} />
      </SurroundingsContext>
      {notice()}
    </>
  );
}

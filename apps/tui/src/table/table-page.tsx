import type { SolverTables } from '@parlor/ai';
import { type GameDefinition, tablesFor, threadedBot } from '@parlor/arena';
import { BotLog, BotProcesses, NO_OUTSIDE } from '@parlor/arena/outside';
import { recordOf } from '@parlor/core';
import type { ResumedGame } from '@parlor/persistence';
import { type ReactNode, useCallback, useEffect, useLayoutEffect, useState } from 'react';
import { muted, seatChip, strong } from '../canvas/index.ts';
import { COACH_KEYS } from '../coach/keys.ts';
import { ReviewPage } from '../coach/review-page.tsx';
import { useCoach } from '../coach/use-coach.tsx';
import { WithTables } from '../coach/waiting-screen.tsx';
import { RecordPage } from '../history/record-page.tsx';
import {
  bind,
  type Bindings,
  keySet,
  KEYS,
  useLoaded,
  useNavigation,
  useObserved,
  useServices,
} from '../stage/index.ts';
import { tableKindOf } from '../tables.ts';
import { Dialog, SurroundingsContext } from '../widgets/index.ts';
import { useHold } from './hooks.ts';
import { Autosave } from './autosave.ts';
import { AssistNotice, LeavingNotice, TroubleNotice } from './notices.tsx';
import { Result } from './result.tsx';
import { type Plan, planFrom, profilesFrom, setupFrom } from './plan.ts';
import { Session } from './session.ts';
import { usePace } from './use-pace.ts';

const STEP_THROUGH = keySet('s');

interface TablePageProps {
  readonly plan: Plan;
  readonly seed: number;
}

type Overlay = 'none' | 'leaving' | 'paused' | 'undoing' | 'board';

/** A new match of any game. */
export function TablePage({ plan, seed }: TablePageProps): ReactNode {
  const { database } = useServices();
  const [autosave] = useState(
    () => new Autosave(database, plan.game, setupFrom(plan, seed), profilesFrom(plan, seed)),
  );
  return <Preparing plan={plan} autosave={autosave} />;
}

/** A saved match, from where it was left. */
export function ResumedTablePage({
  game,
  resumed,
}: {
  readonly game: GameDefinition;
  readonly resumed: ResumedGame;
}): ReactNode {
  const { database } = useServices();
  const [autosave] = useState(() => Autosave.resuming(database, game, resumed));
  return <Preparing plan={planFrom(game, resumed.record, resumed.profiles)} autosave={autosave} />;
}

interface PreparingProps {
  readonly plan: Plan;
  readonly autosave: Autosave;
}

/** Loads the tables that the bots play from. */
function Preparing({ plan, autosave }: PreparingProps): ReactNode {
  return (
    <WithTables title={plan.game.title} specs={tablesFor(plan.game, plan.settings, plan.players)}>
      {(tables) => <LiveTable plan={plan} autosave={autosave} tables={tables} />}
    </WithTables>
  );
}

interface LiveTableProps extends PreparingProps {
  readonly tables: SolverTables;
}

/** A match from the autosave's last step to the result. An undo starts another sitting. */
function LiveTable({ plan, autosave, tables }: LiveTableProps): ReactNode {
  const navigation = useNavigation();
  const { newSeed, botThread } = useServices();
  const kind = tableKindOf(plan.game);
  const [processes] = useState(() => new BotProcesses(plan.game, plan.outside ?? NO_OUTSIDE, plan.timeMs));
  const [botLog] = useState(() => new BotLog());
  useEffect(() => () => void processes.close(), [processes]);
  const [session] = useState(
    () =>
      new Session(
        autosave,
        kind,
        (match, seat) =>
          processes.playerAt(match, seat, botLog.add) ??
          threadedBot(plan.game, match, seat, match.setup.seats[seat].player, tables, botThread),
      ),
  );
  const { beat, paceKey } = usePace();
  const [overlay, setOverlay] = useState<Overlay>('none');
  const { table, coveredFor, skipping, canUndo, trouble } =
    useObserved(session.moments) ?? session.moments.value;
  useLayoutEffect(() => session.pacer.setBeat(beat), [session, beat]);
  useLoaded(useCallback((signal: AbortSignal) => session.run(signal), [session]));
  useHold(table, trouble !== undefined || (overlay !== 'none' && overlay !== 'board'));
  const coach = useCoach(session, table);

  const { outcome, question, names } = table;
  const close = (): void => setOverlay('none');
  const undo = (): void => {
    session.undo();
    navigation.replace(<LiveTable plan={plan} autosave={autosave} tables={tables} />);
  };
  const leave = bind(KEYS.back, 'leave', () => setOverlay('leaving'));
  const playKeys: Bindings = [
    !question && bind(KEYS.skip, skipping ? 'slow down' : 'skip', () => session.toggleSkipping()),
    !question && bind(KEYS.pause, 'pause', () => setOverlay('paused')),
    leave,
    bind(KEYS.quit, '', leave.run),
    ...coach.keys,
    canUndo && bind(KEYS.undo, 'undo', autosave.ranked ? () => setOverlay('undoing') : undo),
    paceKey,
  ];
  const endKeys: Bindings = [
    bind(KEYS.rematch, 'rematch', () => navigation.replace(<TablePage plan={plan} seed={newSeed()} />)),
    bind(COACH_KEYS.review, 'review', () =>
      navigation.open(<ReviewPage game={plan.game} record={recordOf(session.match)} />),
    ),
    bind(KEYS.board, overlay === 'board' ? 'result' : 'board', () =>
      setOverlay(overlay === 'board' ? 'none' : 'board'),
    ),
    bind(STEP_THROUGH, 'step through', () =>
      navigation.open(
        <RecordPage game={plan.game} record={recordOf(session.match)} exchanges={botLog.exchanges} />,
      ),
    ),
    bind(KEYS.back, 'leave', navigation.back),
    bind(KEYS.quit, '', navigation.back),
  ];
  const help = [...(kind.guide ? [kind.guide] : []), ...session.match.game.explain(plan.settings)];

  function notice(): ReactNode {
    if (trouble) return <TroubleNotice trouble={trouble} onDismiss={() => session.dismissTrouble()} />;
    if (outcome)
      return (
        overlay !== 'board' && (
          <Result match={session.match} outcome={outcome} standing={autosave.standing} keys={endKeys} />
        )
      );
    if (overlay === 'leaving') return <LeavingNotice autosave={autosave} onStay={close} />;
    if (overlay === 'undoing')
      return (
        <AssistNotice question="Undo your last decision?" label="undo" onConfirm={undo} onCancel={close} />
      );
    if (overlay === 'paused') {
      const keys = [
        bind(KEYS.confirm, 'go on', close),
        ...[KEYS.pause, KEYS.back].map((key) => bind(key, '', close)),
      ];
      return <Dialog level="notice" title="Paused" lines={[['The bots are waiting.']]} keys={keys} />;
    }
    if (coveredFor === undefined) return coach.dialog;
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
        <kind.Board table={{ ...table, play: coach.play, suggested: coach.suggested }} />
      </SurroundingsContext>
      {notice()}
    </>
  );
}

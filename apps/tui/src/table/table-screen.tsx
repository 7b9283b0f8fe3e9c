import type { GameDefinition } from '@parlor/arena';
import type { BotLog } from '@parlor/arena/outside';
import { useObserved } from '@parlor/boards/hooks';
import { findGame, isPad } from '@parlor/core';
import { Failure } from '@parlor/platform';
import type { Known } from '@parlor/table/client';
import type { Trouble } from '@parlor/table/protocol';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useState } from 'react';
import { boardKindOf } from '../boards.ts';
import { COLOURS, cut, highlighted, type Line } from '../canvas/index.ts';
import { COACH_KEYS } from '../coach/keys.ts';
import { ReviewPage } from '../coach/review-page.tsx';
import { useCoach } from '../coach/use-coach.tsx';
import { WaitingScreen } from '../coach/waiting-screen.tsx';
import { RecordPage } from '../history/record-page.tsx';
import {
  bind,
  type Bindings,
  type Invitation,
  keySet,
  KEYS,
  useNavigation,
  useServices,
  useStage,
} from '../stage/index.ts';
import { SurroundingsContext } from '../widgets/index.ts';
import type { ShownTable } from './board-kind.ts';
import { type Frame, type LineEvents, TableClient, type TableLine } from './client.ts';
import { useHold } from './hooks.ts';
import { AssistNotice, Cover, LeavingNotice, PausedNotice, ResignNotice, TroubleNotice } from './notices.tsx';
import { Result } from './result.tsx';
import { useOthers } from './use-others.tsx';
import { usePace } from './use-pace.ts';
import { WaitingRoom } from './waiting-room.tsx';

const STEP_THROUGH = keySet('s');
const LONGEST_MARK = 40;

interface TableScreenProps {
  /** Called at the first render only. */
  readonly open: (events: LineEvents) => TableLine;
  /** Left out, it is looked up by its name. It is needed only for the review and the replay. */
  readonly game?: GameDefinition;
  readonly botLog?: BotLog;
  /** Of a served table. */
  readonly invitation?: Invitation;
}

interface PlayingProps extends Omit<TableScreenProps, 'open'> {
  readonly client: TableClient;
  readonly frame: Frame;
  readonly known: Known;
  readonly paceKey: Bindings[number];
}

type Overlay = 'leaving' | 'paused' | 'undoing' | 'resigning' | 'board' | { readonly openCards: () => void };

/** What a board is given, but for what the dialogs add. */
function shownTable(client: TableClient, frame: Frame, known: Known): Omit<ShownTable, 'openCards'> {
  const { serial, showing, asked, secret } = frame;
  const { players, about, step, actor, choices, outcome, log, feed, held } = known;
  const { view, text } = (secret === 'open' && known.secret) || known;
  const alone = held.length === 1 ? held[0].seat : 'public';
  return {
    ...{ names: players, terms: about.terms, view, text, steps: step, serial, showing, log, feed, held },
    viewer: secret === 'open' && asked !== undefined ? asked : alone,
    actor: actor ?? undefined,
    question: asked === undefined || secret === 'covered' ? undefined : { seat: asked, choices },
    outcome: (!showing && outcome) || undefined,
    play: client.play,
    send: client.send,
    hold: client.hold,
  };
}

/** Tells of each spell of trouble once, and marks the screen while it lasts. */
function useTrouble(
  { trouble, seats }: Known,
  served: boolean,
): { untold?: Trouble; dismiss: () => void; mark?: string } {
  const { database } = useServices();
  const [told, setTold] = useState(false);
  const unopened = !served && !database.ok && seats.some(({ kind }) => kind === 'person');
  const present = trouble ?? (unopened ? { reason: database.reason, final: false } : undefined);
  if (told && present === undefined) setTold(false);
  // A served table waits by itself until it can store, so there is nothing to choose.
  const untold = present?.final || !(told || served) ? present : undefined;
  const mark = present && (served ? 'the server cannot save' : 'not saved');
  return { untold, dismiss: () => setTold(true), mark };
}

function Playing({ client, frame, known, paceKey, game, botLog, invitation }: PlayingProps): ReactNode {
  const navigation = useNavigation();
  const { send, line } = client;
  const { about, players, seats, held, ranking } = known;
  const served = invitation !== undefined;
  const kind = useMemo(
    () => boardKindOf(game ?? { name: about.game, title: about.title }),
    [game, about.game, about.title],
  );
  const [overlay, setOverlay] = useState<Overlay>();
  const shown = useMemo(() => shownTable(client, frame, known), [client, frame, known]);
  const { outcome, question } = shown;
  const trouble = useTrouble(known, served);
  useHold(shown, trouble.untold !== undefined || (overlay !== undefined && overlay !== 'board'));
  const coach = useCoach(client, known, frame.serial, question !== undefined);
  const others = useOthers(known, send);
  const wantsDebrief = outcome !== undefined && frame.connected;
  useEffect(() => {
    if (wantsDebrief) send({ type: 'debrief' });
  }, [wantsDebrief, send]);

  const close = (): void => setOverlay(undefined);
  const undo = (): void => {
    close();
    botLog?.clear();
    send({ type: 'undo' });
  };
  const rematch = (): void => {
    botLog?.clear();
    // Open cards are one game's choice.
    if (known.openCards && !served) send({ type: 'open-cards', open: false });
    send({ type: 'rematch' });
  };
  const openCards: ShownTable['openCards'] = (open, onDone) => {
    if (served || known.actor === null) return onDone();
    const change = (): void => {
      close();
      onDone();
      send({ type: 'open-cards', open });
    };
    if (open && ranking === 'ranked' && seats.some(({ kind }) => kind === 'bot'))
      setOverlay({ openCards: change });
    else change();
  };
  const inGame = held.map(({ seat }) => seat).filter((seat) => !seats[seat].resigned);
  const resign = inGame.length > 0 && bind(KEYS.resign, 'resign', () => setOverlay('resigning'));
  const leave = bind(KEYS.back, 'leave', () => setOverlay('leaving'));
  const playKeys: Bindings = [
    ...others.keys,
    !question && bind(KEYS.skip, frame.skipping ? 'slow down' : 'skip', () => client.toggleSkipping()),
    !question && !served && bind(KEYS.pause, 'pause', () => setOverlay('paused')),
    leave,
    bind(KEYS.quit, '', leave.run),
    ...coach.keys,
    // People at one keyboard cannot be asked one by one. On a score pad it only mends a slip.
    known.canUndo &&
      (held.length === 1 || isPad(about.game)) &&
      bind(
        { ...KEYS.undo, pinned: isPad(about.game) },
        'undo',
        ranking === 'ranked' ? () => setOverlay('undoing') : undo,
      ),
    paceKey,
    resign,
  ];
  const record = outcome && line.record();
  const endKeys: Bindings = [
    bind(KEYS.rematch, 'rematch', rematch),
    record &&
      game?.coach &&
      bind(COACH_KEYS.review, 'review', () => navigation.open(<ReviewPage game={game} record={record} />)),
    bind(KEYS.board, overlay === 'board' ? 'result' : 'board', () =>
      setOverlay(overlay === 'board' ? undefined : 'board'),
    ),
    record &&
      game &&
      bind(STEP_THROUGH, 'step through', () =>
        navigation.open(<RecordPage game={game} record={record} exchanges={botLog?.exchanges} />),
      ),
    bind(KEYS.back, 'leave', navigation.back),
    bind(KEYS.quit, '', navigation.back),
  ];

  function notice(): ReactNode {
    if (trouble.untold) return <TroubleNotice trouble={trouble.untold} onDismiss={trouble.dismiss} />;
    if (outcome) {
      const seed = record?.key === undefined && !isPad(about.game) ? record?.seed : undefined;
      const epilogue = kind.epilogue?.(shown.view, shown);
      const debrief = frame.debrief?.round === about.round ? frame.debrief.lines : [];
      return (
        overlay !== 'board' && <Result {...{ known, outcome, seed, epilogue, debrief }} keys={endKeys} />
      );
    }
    if (overlay === 'leaving')
      return <LeavingNotice known={known} wayBack={invitation?.wayBack} resign={resign} onStay={close} />;
    if (overlay === 'paused') return <PausedNotice onClose={close} />;
    if (overlay === 'undoing')
      return (
        <AssistNotice question="Undo your last decision?" label="undo" onConfirm={undo} onCancel={close} />
      );
    if (overlay === 'resigning' && resign) {
      const onResign = (seat: number): void => {
        close();
        send({ type: 'resign', seat });
      };
      return (
        <ResignNotice
          names={players}
          seats={inGame}
          actor={known.actor}
          onResign={onResign}
          onCancel={close}
        />
      );
    }
    if (typeof overlay === 'object')
      return (
        <AssistNotice
          question="See the bots' cards?"
          label="show them"
          onConfirm={overlay.openCards}
          onCancel={close}
        />
      );
    if (frame.secret === 'covered' && frame.asked !== undefined)
      return (
        <Cover
          seat={frame.asked}
          name={players[frame.asked]}
          onUncover={() => client.uncover()}
          leave={leave}
        />
      );
    return others.dialog ?? coach.dialog;
  }

  const marked = (!frame.connected && 'reconnecting…') || (trouble.mark ?? frame.refusal ?? others.mark);
  const mark: Line = marked === undefined ? [] : [highlighted(` ${cut(marked, LONGEST_MARK)} `, COLOURS.bad)];
  const help = [...(kind.guide ? [kind.guide] : []), ...about.rules];
  return (
    <>
      <SurroundingsContext value={{ keys: outcome ? endKeys : playKeys, help, mark }}>
        <kind.Board
          table={{
            ...shown,
            suggested: coach.suggested?.action,
            plan: coach.suggested?.plan?.order,
            openCards,
          }}
        />
      </SurroundingsContext>
      {notice()}
    </>
  );
}

/** Any game at any table, from the waiting room to the result. */
export function TableScreen({ open, ...rest }: TableScreenProps): ReactNode {
  const { games } = useServices();
  const stage = useStage();
  const gameNamed = (name: string): GameDefinition | undefined => rest.game ?? findGame(games, name);
  const { beat, paceKey } = usePace();
  const [{ client, begin }] = useState(() => {
    const client = new TableClient(
      open,
      ({ game: name, title }) => boardKindOf(gameNamed(name) ?? { name, title }),
      beat,
      () => stage.holdKeys(),
    );
    // Until the board is there, which may itself want the bots to wait.
    return { client, begin: client.hold() };
  });
  useLayoutEffect(() => client.setBeat(beat), [client, beat]);
  useEffect(() => {
    begin();
    return () => client.close();
  }, [client, begin]);
  const frame = useObserved(client.frames) ?? client.frames.value;
  const { known, error } = frame;
  if (error instanceof Error && !(error instanceof Failure)) throw error;
  if (error instanceof Error || known === undefined) {
    const problem = error instanceof Error ? error.message : frame.refusal;
    return <WaitingScreen title={known?.about.title ?? 'Table'} work={{ problem, progress: undefined }} />;
  }
  if (known.view === null)
    return <WaitingRoom frame={frame} known={known} send={client.send} invitation={rest.invitation} />;
  const game = gameNamed(known.about.game);
  // A rematch is a new game, and nothing that was picked or opened in the last one carries over.
  return <Playing key={known.about.round} {...rest} {...{ client, frame, known, paceKey, game }} />;
}

import { headline } from '@parlor/boards/common';
import type { Seat } from '@parlor/core';
import type { Known } from '@parlor/table/client';
import { type ReactNode, useEffect, useState } from 'react';
import { go, useTitle } from '../navigation.tsx';
import { Button, Sheet, Tool, useWide } from '../parts/index.ts';
import { useServer } from '../server-context.ts';
import { type BoardKind, FrameContext, type Table } from '../table/index.ts';
import { useChime } from './attention.ts';
import { ConnectionBanners, TableBanner } from './banners.tsx';
import { Hint, Warning } from './coach.tsx';
import { Menu, type MenuPage } from './menu.tsx';
import { isMine } from './players.tsx';
import { Rematch, Result } from './result.tsx';
import type { Session, SessionState } from './session.ts';

/** With this many steps still to be shown, a button skips them. */
const WORTH_SKIPPING = 3;

interface GameProps {
  readonly code: string;
  readonly board: BoardKind;
  readonly known: Known;
  readonly state: SessionState;
  readonly session: Session;
  readonly television: boolean;
}

interface Cover {
  /** The seat whose secret waits behind the cover. */
  readonly covered?: Seat;
  readonly uncover: () => void;
  /** What the board is to draw. */
  readonly seen: Pick<Table, 'view' | 'viewer' | 'text'>;
}

/** At a shared device a secret stays covered until its owner asks, and is covered again when the turn passes. */
function useCover({ secret, actor, view, viewer, text }: Known, board: BoardKind): Cover {
  const [uncovered, setUncovered] = useState<Seat>();
  const hasSecret =
    secret !== undefined &&
    actor !== null &&
    (board.hasSecret?.(secret.view, actor) ?? JSON.stringify(secret.view) !== JSON.stringify(view));
  if (uncovered !== undefined && (uncovered !== actor || !hasSecret)) setUncovered(undefined);
  const uncover = (): void => setUncovered(actor ?? undefined);
  if (hasSecret && uncovered === actor)
    return { uncover, seen: { view: secret.view, viewer: actor, text: secret.text } };
  return { uncover, covered: hasSecret ? actor : undefined, seen: { view, viewer, text } };
}

function titleOf(known: Known, asked: boolean): string {
  const { outcome, players, actor, held } = known;
  if (outcome) return headline(outcome, players);
  if (asked && held.length === 1) return '● Your turn';
  return `${asked ? '● ' : ''}${players[actor ?? 0]} to move`;
}

/** A game under way or just ended: its board, and all that the page puts round it. */
export function Game({ code, board, known, state, session, television }: GameProps): ReactNode {
  const { about, players, seats, held, step, actor, choices, coach } = known;
  const { showing, behind, online } = state;
  const { send, move } = session;
  const [menu, setMenu] = useState<MenuPage>();
  const [resultSeen, setResultSeen] = useState(false);
  const [option, setOption] = useState({ step, index: 0 });
  const { covered, uncover, seen } = useCover(known, board);
  const { url } = useServer();
  const wide = useWide();

  const settled = showing === undefined && behind === 0;
  const asked = settled && choices.length > 0;
  const outcome = (settled && known.outcome) || undefined;
  const coaching = covered === undefined && asked ? coach : null;
  const open = asked && online && covered === undefined && coaching?.type !== 'checking';
  const chosen = option.step === step ? option.index : 0;
  const hinted = coaching?.type === 'hint' ? coaching.options.at(chosen) : undefined;
  const title = titleOf(known, choices.length > 0);
  useTitle(`${title} · ${about.title}`);
  useChime(isMine(known, actor), asked);

  const table: Table = {
    ...seen,
    code,
    about,
    mode: television ? 'television' : held.length > 0 ? 'play' : 'watch',
    names: players,
    terms: about.terms,
    seats: seats.map(({ bot, away = false }, seat) => ({
      name: players[seat],
      bot: bot !== undefined,
      away,
      mine: isMine(known, seat),
    })),
    held,
    canUndo: known.canUndo,
    events: known.events,
    step,
    actor: actor ?? undefined,
    question: open && actor !== null ? { seat: actor, choices } : undefined,
    suggested: hinted?.action,
    plan: hinted?.plan?.order,
    showing,
    outcome: known.outcome ?? undefined,
    log: known.log,
    feed: known.feed,
    play: (action) => move({ type: 'play', step, action }),
    order: (order) => move({ type: 'order', step, order }),
    send,
  };
  const wantsDebrief = Boolean(outcome) && online;
  useEffect(() => {
    if (wantsDebrief) send({ type: 'debrief' });
  }, [wantsDebrief, send]);
  const rematch = (): void => send({ type: 'rematch' });

  function actions(): ReactNode {
    if (!online) return <Button onClick={session.tryNow}>Try now</Button>;
    if (outcome) {
      return (
        <>
          <Button note={headline(outcome, players)} onClick={() => setResultSeen(false)}>
            Result
          </Button>
          <Rematch known={known} onAsk={rematch} />
        </>
      );
    }
    if (asked && covered !== undefined)
      return (
        <Button primary note="Everyone else, look away" onClick={uncover}>
          Show {players[covered]}'s secret
        </Button>
      );
    const plan = hinted?.plan;
    if (plan)
      return (
        <>
          <Button onClick={() => send({ type: 'dismiss' })}>Play by hand</Button>
          <Button primary note="until the dice turn" onClick={() => table.order(plan.order)}>
            Play the plan
          </Button>
        </>
      );
    if (coaching?.type === 'checking')
      return (
        <Button note="The tutor is checking it" onClick={() => send({ type: 'insist', step })}>
          Play it now
        </Button>
      );
    return undefined;
  }

  const tools = (
    <>
      {television && (
        <small className="watch-at">
          Watch at{' '}
          <b>
            {url.replace(/^http:\/\//, '')}/{code}
          </b>
        </small>
      )}
      {held.length > 0 && about.noHints === null && !outcome && (
        <Tool
          icon="hint"
          label="Ask the coach"
          disabled={!open || board.rules?.game.pad?.awaitsEntry(known.view)}
          aria-pressed={coaching !== null}
          onClick={() => send(coaching ? { type: 'dismiss' } : { type: 'hint', step })}
        />
      )}
      <Tool icon="more" label="Menu" onClick={() => setMenu('menu')} />
    </>
  );
  return (
    <FrameContext
      value={{
        table,
        title: about.title,
        onBack: () => go('/'),
        tools,
        offline: !online,
        actions: actions(),
        onSkip: behind >= WORTH_SKIPPING ? session.skip : undefined,
        banner: (
          <>
            {online && <TableBanner known={known} send={send} onGive={setMenu} />}
            <ConnectionBanners state={state} />
            <section className="unseen" aria-label="Latest move" aria-live="polite">
              {known.log.at(-1)?.text}. {asked && title.replace('● ', '')}
            </section>
          </>
        ),
        coach: coaching && coaching.type !== 'warning' && (
          <Hint
            coaching={coaching}
            chosen={chosen}
            most={wide ? 3 : 2}
            onChoose={(index) => setOption({ step, index })}
          />
        ),
      }}
    >
      <board.Board table={table} />
      {coaching?.type === 'warning' && (
        <Warning
          warning={coaching}
          onBest={() =>
            coaching.best.plan ? table.order(coaching.best.plan.order) : table.play(coaching.best.action)
          }
          onInsist={() => send({ type: 'insist', step })}
          onClose={() => send({ type: 'dismiss' })}
        />
      )}
      {menu !== undefined && <Menu page={menu} known={known} table={table} board={board} onTurn={setMenu} />}
      {outcome && !resultSeen && menu === undefined && (
        <Sheet title={headline(outcome, players)} onClose={() => setResultSeen(true)}>
          <Result
            code={code}
            known={known}
            outcome={outcome}
            epilogue={board.epilogue?.(table.view, table) ?? []}
            debrief={state.debrief?.round === known.about.round ? state.debrief.lines : []}
            replayable={board.rules !== undefined}
            onRematch={rematch}
          />
        </Sheet>
      )}
    </FrameContext>
  );
}

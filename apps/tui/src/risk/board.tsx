import { seatLetter } from '@parlor/boards/common';
import { routeOf, spotlightOf } from '@parlor/boards/risk';
import { placeNamed, type RiskTypes } from '@parlor/core/risk';
import { turnTitle } from '@parlor/observers/risk';
import { type ReactNode, useContext, useMemo, useState } from 'react';
import { type Canvas, cut } from '../canvas/index.ts';
import { bind, type Bindings, KEYS, useBodySize, useStage } from '../stage/index.ts';
import { type BoardProps, type ShownTable, useHold } from '../table/index.ts';
import { Dialog, Screen, SurroundingsContext } from '../widgets/index.ts';
import { DecoratorsDialog } from './decorators-dialog.tsx';
import { RISK_KEYS } from './keys.ts';
import { LogDialog } from './log-dialog.tsx';
import { stepKeys } from './moving/step-keys.ts';
import { useCursor } from './moving/use-cursor.ts';
import { useMove } from './moving/use-move.ts';
import { arrange } from './panels/arrangement.ts';
import { goalDetails, goalLine, goalTitle } from './panels/goal.ts';
import { paintPhase, phaseTabs } from './panels/phase.ts';
import { paintPlayers } from './panels/players.ts';
import { paintStatistics, statisticsPages } from './panels/statistics.ts';
import { paintTicker } from './panels/ticker.ts';
import { type Decorating, useObservers, type Views } from './use-observers.ts';
import { lookOf } from './window/look.ts';
import { paintWindow } from './window/paint-window.ts';
import { useWindow } from './window/use-window.ts';

function detailsOf({ view, terms, held }: ShownTable<RiskTypes>, width: number): string[] {
  return [
    cut(terms.board.name, Math.max(7, width - 73)),
    turnTitle(view.turn) + (view.turn > 0 && terms.maxTurns !== null ? `/${terms.maxTurns}` : ''),
    ...(view.nextSetValue === null ? [] : [`next set ${view.nextSetValue}`]),
    ...(held.length === 1 ? [`you are ${seatLetter(held[0].seat)}`] : []),
  ];
}

/** The latest territory that there was. */
function useLatest(place: number | undefined): number {
  const [latest, setLatest] = useState(0);
  if (place !== undefined && place !== latest) setLatest(place);
  return place ?? latest;
}

interface ObservedProps extends BoardProps<RiskTypes> {
  readonly views: Views;
  readonly decorating: Decorating;
}

function ObservedBoard({ table, views, decorating }: ObservedProps): ReactNode {
  const { view, terms, viewer, log } = table;
  const { coloured } = useStage();
  const body = useBodySize();
  // While bots move, skipping and pausing matter more than the ways to look at the map.
  const { keys: tableKeys, margin = 0 } = useContext(SurroundingsContext);
  const [byContinent, setByContinent] = useState(false);
  const [page, setPage] = useState(0);
  const [dialog, setDialog] = useState<'decorators' | 'log' | 'goal'>();
  const areas = useMemo(
    () => arrange({ ...body, width: body.width - margin }, terms, !coloured),
    [body, margin, terms, coloured],
  );

  const move = useMove(table);
  const { options, atlas } = move;
  const spotlight = spotlightOf(atlas, table.suggested, move.intent, table.showing?.events ?? []);
  const focus = useLatest(spotlight.target ?? spotlight.selected);
  const window = useWindow(terms.board, areas.map, focus);
  const cursor = useCursor(move, window.layout, focus);
  useHold(table, window.layout === undefined || dialog !== undefined || cursor.search !== undefined);

  const own = options?.seat ?? (typeof viewer === 'number' ? viewer : view.mover);
  const setbacks = terms.rights[own].person ? views.setbacks[own] : undefined;
  const pages = useMemo(
    () => statisticsPages(views.statistics, view, atlas, areas.statistics),
    [views.statistics, view, atlas, areas],
  );
  const isNews = move.untouched && view.phase === 'reinforce' && view.battle === null;
  const offering = decorating.offered === 'watcher' || (decorating.offered === 'person' && isNews);
  const hasGoal = terms.settings.goal !== 'world';
  const paint = (canvas: Canvas): void => {
    const lost = new Set(setbacks?.territories.map(({ name }) => placeNamed(atlas, name)));
    const route = routeOf(atlas, table.plan);
    paintWindow(
      canvas,
      areas,
      window,
      lookOf(move, spotlight, { byContinent, coloured, own, lost, route }),
      focus,
    );
    paintTicker(canvas.region(areas.ticker), move, {
      log,
      offering,
      goal: hasGoal ? goalLine(table, own, areas.ticker.width) : undefined,
      setback: (isNews && setbacks?.line) || undefined,
    });
    paintPhase(canvas.region(areas.phase), views.phase, move, cursor.search);
    paintPlayers(canvas.region(areas.players), views.bars, table);
    paintStatistics(canvas.region(areas.statistics), views.statistics, pages, page % pages.length);
  };

  const viewKeys: Bindings = [
    hasGoal && bind(RISK_KEYS.goal, goalTitle(table).toLowerCase(), () => setDialog('goal')),
    coloured &&
      bind(RISK_KEYS.continents, byContinent ? 'owners' : 'continents', () => setByContinent(!byContinent)),
    ...window.keys,
    bind(RISK_KEYS.decorators, 'statistics', () => setDialog('decorators')),
    pages.length > 1 && bind(RISK_KEYS.statistics, 'more statistics', () => setPage(page + 1)),
    bind(RISK_KEYS.log, 'log', () => setDialog('log')),
    options &&
      bind(
        RISK_KEYS.defence,
        move.defendsUnasked ? 'ask me to defend' : 'defend unasked',
        move.toggleDefence,
      ),
  ];
  const neverAsk = (): void => {
    decorating.setAsking(false);
    decorating.closeOffer();
  };
  const offerKeys: Bindings = [
    decorating.offered === 'watcher' && bind(KEYS.confirm, 'go on', decorating.closeOffer),
    offering && bind(RISK_KEYS.neverAsk, '', neverAsk),
  ];
  const close = (): void => {
    setDialog(undefined);
    decorating.closeOffer();
  };
  return (
    <>
      <Screen
        title="Risk"
        details={detailsOf(table, body.width)}
        status={phaseTabs(views.phase)}
        paint={paint}
        keys={
          cursor.search
            ? cursor.keys
            : [...offerKeys, ...stepKeys(move, cursor.keys), ...(options ? [] : tableKeys), ...viewKeys]
        }
        onText={cursor.onText}
      />
      {dialog === 'decorators' && <DecoratorsDialog decorating={decorating} onClose={close} />}
      {dialog === 'log' && <LogDialog log={log} onClose={close} />}
      {dialog === 'goal' && (
        <Dialog
          title={goalTitle(table)}
          lines={goalDetails(table, own)}
          keys={[
            bind(KEYS.back, 'close', close),
            bind(KEYS.confirm, '', close),
            bind(RISK_KEYS.goal, '', close),
          ]}
        />
      )}
    </>
  );
}

export function RiskBoard({ table }: BoardProps<RiskTypes>): ReactNode {
  const [views, decorating] = useObservers(table);
  return views && <ObservedBoard table={table} views={views} decorating={decorating} />;
}

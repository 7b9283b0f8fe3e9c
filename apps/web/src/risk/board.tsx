import { atlasOf, NOBODY, type RiskTypes } from '@parlor/core/risk';
import { isOpening, type PhaseView, turnTitle } from '@parlor/observers/risk';
import { type ReactNode, useState } from 'react';
import { classes, Dock, seatClass, Switch, Token, Tool } from '../parts/index.ts';
import { type BoardProps, CoachCard, Screen } from '../table/index.ts';
import { HandButton } from './dock/cards.tsx';
import { Decision } from './dock/decision.tsx';
import { GoalBar } from './goal.tsx';
import { MapView } from './map/map-view.tsx';
import { sceneOf } from './map/scene.ts';
import { useDrawing } from './map/use-drawing.ts';
import { tappable, tapped } from './picking.ts';
import './risk.css';
import { Continents, DominationBars, Players, StatisticsSheet, useDecorators } from './statistics.tsx';
import { useMove, useMoveKeys } from './use-move.ts';
import { useObservers } from './use-observers.ts';

const PHASES = { reinforce: 'Reinforce', attack: 'Attack', fortify: 'Fortify' };
const LONE_PHASES = {
  claim: 'Claiming territories',
  opening: 'Opening placement',
  capital: 'Naming capitals',
  over: 'Game over',
};
/** On a laptop, a map that is narrower than this has the panels beside it. */
const FLAT_ASPECT = 1.7;

function Phases({ view, className }: { readonly view: PhaseView; readonly className?: string }): ReactNode {
  const { phase, seat, header } = view;
  const tabs = isOpening(phase) || phase === 'over' ? { [phase]: LONE_PHASES[phase] } : PHASES;
  return (
    <ol className={classes('risk-phases', seat !== null && seatClass(seat), className)} aria-label={header}>
      {Object.entries(tabs).map(([name, title]) => (
        <li key={name} aria-current={name === phase && seat !== null ? 'step' : undefined}>
          {title}
        </li>
      ))}
    </ol>
  );
}

function noteOf({ view, terms }: BoardProps<RiskTypes>['table']): string {
  const limit = view.turn > 0 && terms.maxTurns !== null ? ` of ${terms.maxTurns}` : '';
  const set = view.nextSetValue === null ? [] : [`next set ${view.nextSetValue}`];
  return [terms.board.name, turnTitle(view.turn).toLowerCase() + limit, ...set].join(' · ');
}

export function Board({ table }: BoardProps<RiskTypes>): ReactNode {
  const { view, terms, step, viewer } = table;
  const own = typeof viewer === 'number' ? viewer : (table.question?.seat ?? table.held.at(0)?.seat);
  const [decorators, toggleDecorator] = useDecorators();
  const views = useObservers(table.feed, decorators, own);
  const drawing = useDrawing(terms.board);
  const move = useMove(table);
  useMoveKeys(move, drawing);
  const [statisticsOpen, setStatisticsOpen] = useState(false);
  const [looked, setLooked] = useState<{ readonly place: number; readonly step: number }>();
  if (views === undefined) return null;

  const inspected = looked?.step === step ? looked.place : undefined;
  const legal = move ? tappable(move) : new Set<number>();
  const onTap = (place: number | undefined): void => {
    const picks = move && place !== undefined && legal.has(place);
    if (picks) move.change(tapped(move, place));
    setLooked(picks || place === undefined || place === inspected ? undefined : { place, step });
  };
  const isNews = move?.intent.step === 'place' && view.battle === null && move.intent.placements.length === 0;
  const setbacks = isNews && views.setbacks?.territories.length ? views.setbacks : undefined;
  const holding = inspected === undefined ? undefined : view.territories[inspected];
  const shows = (name: string): boolean => views.statistics.sections.some((section) => section.name === name);

  return (
    <Screen
      note={noteOf(table)}
      className={classes('risk', drawing && drawing.width < FLAT_ASPECT * drawing.height && 'tall')}
      tools={
        <>
          <Phases view={views.phase} className="wide" />
          <Tool icon="chart" label="Statistics" onClick={() => setStatisticsOpen(true)} />
        </>
      }
    >
      <div className="col strip narrow">
        <Phases view={views.phase} />
        <DominationBars bars={views.bars} />
        <GoalBar table={table} seat={own ?? view.mover} />
      </div>
      <div className="map grow">
        {drawing ? (
          <MapView
            drawing={drawing}
            map={terms.board}
            view={view}
            scene={sceneOf(table, own ?? view.mover, move, inspected, setbacks)}
            legal={legal}
            onTap={onTap}
          />
        ) : (
          <p className="loading muted">Drawing the map…</p>
        )}
        <GoalBar table={table} seat={own ?? view.mover} className="wide" />
        <div role="status" className="notices">
          {holding && inspected !== undefined ? (
            <p className="notice row tight">
              {holding.owner !== NOBODY && <Token seat={holding.owner} label={table.names[holding.owner]} />}
              <b>{holding.name}</b> {holding.armies || ''}
              <small>{terms.board.continents[atlasOf(terms.board).continentOf[inspected]].name}</small>
            </p>
          ) : (
            setbacks && <p className="notice">{setbacks.line}</p>
          )}
        </div>
        {own !== undefined && <HandButton table={table} seat={own} move={move} />}
      </div>
      <div className="panels">
        <section className="card col players scrolls wide" aria-label="Players" tabIndex={0}>
          <DominationBars bars={views.bars} />
          <Players table={table} statistics={views.statistics} />
        </section>
        {shows('continents') && (
          <section className="card col continents scrolls wide" aria-label="Continents" tabIndex={0}>
            <Continents table={table} />
          </section>
        )}
        <CoachCard />
        <Dock>
          <Decision table={table} move={move} views={views} />
        </Dock>
      </div>
      {statisticsOpen && (
        <StatisticsSheet
          table={table}
          statistics={views.statistics}
          onToggle={toggleDecorator}
          onClose={() => setStatisticsOpen(false)}
        />
      )}
    </Screen>
  );
}

export function Preferences({ table }: BoardProps<RiskTypes>): ReactNode {
  if (table.held.length === 0) return null;
  return (
    <Switch
      label="Ask me to defend"
      note="Otherwise you throw the most dice, and nobody waits"
      on={table.held.some(({ askToDefend }) => askToDefend)}
      onChange={(askToDefend) => table.send({ type: 'prefer', askToDefend })}
    />
  );
}

import { counted, percent } from '@parlor/core';
import type { Identity } from '@parlor/persistence';
import type { CostChart, ShownProgress } from '@parlor/table/api';
import { barRows, progressReport } from '@parlor/table/progress';
import { type ReactNode, useEffect, useReducer, useState } from 'react';
import {
  type Canvas,
  COLOURS,
  fit,
  type Line,
  muted,
  paintHeading,
  paintPanel,
  paintTabs,
  paragraph,
  strong,
  tinted,
} from '../canvas/index.ts';
import { bind, KEYS, stepOf, stepped, useNavigation, useServices } from '../stage/index.ts';
import { paintFoot, problemOf, spellMoment, useStored } from '../stored/index.ts';
import { Screen } from '../widgets/index.ts';

const LABEL_WIDTH = 17;
const REFRESH_MS = 1000;
const TALLEST_CHART = 14;
/** Under the chart, for the bests and the mistakes. */
const LEAST_PANEL_ROWS = 5;

const dayOf = (iso: string): string => spellMoment(new Date(iso)).split(' ')[0];

function paintChart(canvas: Canvas, chart: CostChart, history: ShownProgress['history']): void {
  const body = paintHeading(canvas, `${chart.title}: lower is better`);
  const axis = chart.top.text.length;
  const [width, height] = [body.width - axis - 2, body.height - 1];
  const tick = (row: number): string => (row === 0 ? chart.top.text : row === height - 1 ? '0' : '');
  const shown = history.filter(({ decisions }) => decisions > 0).slice(-width);
  const days = [...new Set([dayOf(shown[0].endedAt), dayOf(chart.to)])].join(' to ');
  body.lines([
    ...barRows(chart, width, height).map((bars, row): Line => [
      muted(fit(tick(row), axis, 'right')),
      tinted(' │', COLOURS.rule),
      tinted(bars, COLOURS.accent),
    ]),
    [muted(`${fit('', axis + 2)}${counted(shown.length, 'game')}, ${days}`)],
  ]);
}

function paintGame(canvas: Canvas, { facts, chart, history, bests, slips }: ShownProgress): void {
  canvas.lines(facts.map(({ label, text }) => [muted(fit(label, LABEL_WIDTH)), text]));
  const rest = canvas.region({ y: facts.length + (canvas.height > 24 ? 1 : 0) });
  const height = chart ? Math.min(TALLEST_CHART, rest.height - LEAST_PANEL_ROWS) : 0;
  if (chart) paintChart(rest.region({ height }), chart, history);
  const panels = rest.region({ y: height + (canvas.height > 24 ? 1 : 0) });
  const half = panels.width >> 1;
  // Under house rules the bests of each set stand together.
  const bestLines = [...new Set(bests.map(({ rules }) => rules))].flatMap((rules, _, all): Line[] => [
    ...(rules || all.length > 1 ? [[muted(rules || 'The usual rules')]] : []),
    ...bests
      .filter((best) => best.rules === rules)
      .flatMap(({ label, text }) =>
        paragraph(text, half - label.length - 3).map((row, index): Line => [
          muted(fit(index === 0 ? label : '', label.length + 1)),
          ...row,
        ]),
      ),
  ]);
  paintPanel(
    panels.region({ width: half - 2 }),
    'Personal bests',
    bests.length > 0 ? bestLines : [[muted('None yet')]],
  );
  if (slips.length === 0) return;
  paintPanel(
    panels.region({ x: half - 1 }),
    'What cost you most',
    slips.map(({ kind, share }) => [strong(fit(percent(share), 4, 'right')), ` ${kind}`]),
  );
}

/** A game has a tab for each of its scales. */
const tabOf = ({ game, title }: ShownProgress): string => `${game} ${title}`;

/** How the user has been playing, a game at a time. */
export function ProgressPage({ who }: { readonly who: Identity }): ReactNode {
  const navigation = useNavigation();
  const { games } = useServices();
  const [chosen, setChosen] = useState<string>();
  const read = useStored((database) => progressReport(database, who, games));
  const { waiting, games: played } = read.ok ? read.value : { waiting: 0, games: [] };
  const [, refresh] = useReducer((count: number) => count + 1, 0);
  const reviewing = waiting > 0;
  useEffect(() => {
    const timer = reviewing ? setInterval(refresh, REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [reviewing]);
  const place = Math.max(
    0,
    played.findIndex((one) => tabOf(one) === chosen),
  );
  const paint = (body: Canvas): void => {
    const note = reviewing
      ? `The coach has ${counted(waiting, 'game')} of yours still to review.`
      : 'A cost is what a move gave up against the best. Hinted moves do not count.';
    const room = paintFoot(body, problemOf(read), note);
    if (played.length === 0) {
      if (!reviewing) room.line(1, 1, ['Finish a game with this profile, and the coach will review it.']);
      return;
    }
    paintTabs(
      room,
      played.map(({ title }) => title),
      place,
    );
    paintGame(room.region({ x: 1, y: room.height > 24 ? 2 : 1, width: room.width - 2 }), played[place]);
  };
  const changeGame = (key: string): void =>
    setChosen(tabOf(played[stepped(place, stepOf(key), played.length)]));
  return (
    <Screen
      title="Progress"
      paint={paint}
      keys={[
        played.length > 1 && bind(KEYS.leftRight, 'game', changeGame),
        bind(KEYS.back, 'back', navigation.back),
      ]}
    />
  );
}

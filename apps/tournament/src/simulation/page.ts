import { gameWord } from '@parlor/arena';
import type { Run } from '@parlor/arena/runs';
import {
  binsOf,
  labelledFigures,
  measureTitle,
  type SimulationSummary,
  spellGames,
  spellMean,
  tellsLength,
  unfinishedNote,
} from '@parlor/arena/simulation';
import type { DrawChart } from '../reports/chart.ts';
import { termsWords } from '../reports/command.ts';
import { markup } from '../reports/markup.ts';
import { lengthSection, type Page, type Section, spelledSettings, table, tiles } from '../reports/page.ts';
import { SERIES } from '../reports/style.ts';

const MOST_BINS = 70;

function distribution(summary: SimulationSummary, draw: DrawChart): Section {
  const { histogram, count, measure } = summary;
  const bins = binsOf(histogram, MOST_BINS);
  const width = bins[0].to - bins[0].from + 1;
  const chart = draw({
    description: `A histogram of the ${measure}`,
    xName: width === 1 ? measure : `${measure}, in steps of ${width}`,
    x: { data: bins.map(({ from }) => String(from)) },
    series: [
      { type: 'bar', color: SERIES[0], barCategoryGap: '12%', data: bins.map(({ games }) => games / count) },
    ],
  });
  return {
    heading: measureTitle(summary),
    note: 'The interval is that of the mean. A bar is the share of all games that ended there.',
    body: markup`${tiles(labelledFigures(summary))}${chart}`,
  };
}

const averageGame = ({ columnMeans, unfinished }: SimulationSummary): Section => ({
  heading: 'The average game',
  note: unfinished > 0 ? 'The unfinished games count here.' : undefined,
  body: table(
    markup`<th></th><th>mean</th>`,
    Object.entries(columnMeans).map(
      ([column, mean]) => markup`<th>${column}</th><td>${spellMean(mean)}</td>`,
    ),
  ),
});

export function simulationPage(
  run: Run,
  summary: SimulationSummary,
  draw: DrawChart,
  botWords: readonly string[],
): Page {
  const { game } = run;
  const { player, count, mean, measure, seed, settings, maxTurns } = summary;
  const result =
    mean !== null && `${player} played ${spellGames(count)} alone. Its mean ${measure}: ${spellMean(mean)}.`;
  return {
    title: `${game.title} simulation`,
    lead: [result, unfinishedNote(summary)].filter(Boolean).join(' '),
    facts: [
      player,
      spellGames(count),
      `seed ${seed}`,
      ...spelledSettings(game, settings),
      ...(maxTurns === null ? [] : [`turn limit ${maxTurns}`]),
    ],
    sections: [
      mean !== null && distribution(summary, draw),
      tellsLength(game, summary) && lengthSection(game, summary.turns),
      averageGame(summary),
    ],
    command: [
      'parlor',
      'simulate',
      gameWord(game),
      '--player',
      run.players[0].player,
      '--count',
      String(count),
      ...termsWords(run),
      ...botWords,
    ],
  };
}

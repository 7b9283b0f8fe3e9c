import type { PlayedGame, Run } from '@parlor/arena/runs';
import { rowColumns, type SimulationRow, type SimulationSummary } from '@parlor/arena/simulation';
import { spelledSettings } from '../reports/page.ts';
import type { Sheet, Subject } from '../reports/subject.ts';
import { yatzyReferenceSheet } from '../yatzy/reference-sheet.ts';
import { simulationPage } from './page.ts';

const REFERENCE_SHEETS: Readonly<Partial<Record<string, (settings: Run['settings']) => Sheet>>> = {
  yatzy: yatzyReferenceSheet,
};

export function simulationSubject(
  run: Run,
  botWords: readonly string[] = [],
): Subject<PlayedGame<SimulationRow>, SimulationSummary> {
  const {
    game,
    seed,
    gamesEach: count,
    players: [player],
    settings,
    maxTurns,
  } = run;
  const columns = rowColumns(run);
  const referenceSheet = REFERENCE_SHEETS[game.name];
  return {
    rowCount: count,
    columns,
    cellsOf: ({ result }) => result,
    isComplete: ({ interrupted }) => !interrupted,
    json: {
      key: 'results',
      itemOf: ({ result }) => Object.fromEntries(columns.map((column, index) => [column, result[index]])),
    },
    workbook: {
      rowSheet: 'SimData',
      preface: [
        ['SEED', seed, null, 'player', player.name, ...(maxTurns === null ? [] : ['max-turns', maxTurns])],
        ['COUNT', count, null, 'settings', ...spelledSettings(game, settings)],
      ],
      opensOn: 'rows',
      otherSheets: () => (referenceSheet ? [referenceSheet(settings)] : []),
    },
    pageOf: (summary, draw) => simulationPage(run, summary, draw, botWords),
  };
}

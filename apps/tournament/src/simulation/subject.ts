import {
  rowColumns,
  type Simulation,
  type SimulationRow,
  type SimulationSummary,
} from '@parlor/arena/simulation';
import { spelledSettings } from '../reports/page.ts';
import type { Sheet, Subject } from '../reports/subject.ts';
import { yatzyReferenceSheet } from '../yatzy/reference-sheet.ts';
import { simulationPage } from './page.ts';

const REFERENCE_SHEETS: Readonly<Partial<Record<string, () => Sheet>>> = { yatzy: yatzyReferenceSheet };

export function simulationSubject(
  simulation: Simulation,
  botWords: readonly string[] = [],
): Subject<SimulationRow, SimulationSummary> {
  const { game, seed, count, player, settings, maxTurns } = simulation;
  const columns = rowColumns(simulation);
  const referenceSheet = REFERENCE_SHEETS[game.name];
  return {
    rowCount: count,
    columns,
    cellsOf: (row) => row,
    isComplete: ({ interrupted }) => !interrupted,
    json: {
      key: 'results',
      itemOf: (row) => Object.fromEntries(columns.map((column, index) => [column, row[index]])),
    },
    workbook: {
      rowSheet: 'SimData',
      preface: [
        ['SEED', seed, null, 'player', player.name, ...(maxTurns === null ? [] : ['max-turns', maxTurns])],
        ['COUNT', count, null, 'settings', ...spelledSettings(game, settings)],
      ],
      opensOn: 'rows',
      otherSheets: () => (referenceSheet ? [referenceSheet()] : []),
    },
    pageOf: (summary, draw) => simulationPage(simulation, summary, draw, botWords),
  };
}

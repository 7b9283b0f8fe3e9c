// What the terminal, the page and the workbook show of a sweep, whether it was played or solved.
import { type GameDefinition, gameWord, outsideNameOf } from '@parlor/arena';
import { isAmongCopies } from '@parlor/arena/runs';
import { spellGames } from '@parlor/arena/simulation';
import {
  accepted,
  type ExactSummary,
  type GridRequest,
  isComparable,
  isRefused,
  isTableCell,
  type PlayedCell,
  type RefusedCell,
  shortened,
  spellExact,
  spellValue,
  spellValues,
  type Sweep,
  type SweepSummary,
  type TableCell,
  varies,
} from '@parlor/arena/sweep';
import { spellFigure, spellMeanInterval, spellShare, spellShareInterval } from '@parlor/arena/tournament';
import { capitalised, clamp, listed, type SettingValues } from '@parlor/core';
import { settingWords, termsWords } from '../reports/command.ts';

/** An imbalance below this is never drawn darkest, however fair all the other cells are. */
const LEAST_DARKEST = 0.1;

export interface Entry {
  readonly figure: string;
  /** The figure for a spreadsheet, if it is one number. */
  readonly value?: number;
  readonly interval?: string;
  /** From 0 to 1. */
  readonly heat?: number;
  /** `*` if it may be the best, and `?` if its games allow no verdict. */
  readonly mark?: '*' | '?';
}

/** One figure of every cell. */
export interface CellMap {
  readonly title: string;
  readonly note?: string;
  /** For a heat map: the name of its sheet, and the number format there. */
  readonly sheet?: { readonly name: string; readonly format: string };
  /** In the order of the cells. */
  readonly entries: readonly Entry[];
}

export interface SweepView {
  readonly game: GameDefinition;
  readonly cells: readonly { readonly values: SettingValues }[];
  readonly settings: SettingValues;
  readonly maps: readonly CellMap[];
  /** A line for each finding. */
  readonly findings: readonly string[];
  readonly facts: readonly string[];
  readonly command: readonly string[];
}

const REFUSED: Entry = { figure: 'refused' };
const NOTHING: Entry = { figure: '-' };

/** The last varied key gives the columns, the one before it the rows, and any others the groups of rows. */
export interface Layout {
  readonly columnKey?: string;
  readonly columns: readonly string[];
  /** `cells` are places in the sweep. A group is named on its first row. */
  readonly rows: readonly {
    readonly group?: string;
    readonly label: string;
    readonly cells: readonly number[];
  }[];
}

export function layoutOf({ game, cells: given }: Pick<SweepView, 'game' | 'cells'>): Layout {
  const cells = given.map(({ values }) => ({ values: shortened(game, values) }));
  const keys = Object.keys(cells[0].values);
  const columnKey = keys.length > 1 ? keys.pop() : undefined;
  const columns = [...new Set(cells.map(({ values }) => (columnKey ? spellValue(values[columnKey]) : '')))];
  const labelOf = (place: number, some: readonly string[]): string =>
    spellValues(Object.fromEntries(some.map((key) => [key, cells[place].values[key]])));
  const groupOf = (place: number): string => labelOf(place, keys.slice(0, -1));
  const rows = cells.flatMap((_, first) => {
    if (first % columns.length !== 0) return [];
    const opensGroup = keys.length > 1 && (first === 0 || groupOf(first) !== groupOf(first - 1));
    return {
      group: opensGroup ? groupOf(first) : undefined,
      label: labelOf(first, keys.slice(-1)),
      cells: columns.map((_, column) => first + column),
    };
  });
  return { columnKey, columns, rows };
}

/** Each reason once, with the cells that it holds for. */
export function refusalsOf({ cells }: Pick<SweepView, 'cells'>): { where: string; reason: string }[] {
  const refused = cells.filter(isRefused);
  return [...new Set(refused.map((cell) => cell.refused))].map((reason) => {
    const own = refused.filter((cell) => cell.refused === reason);
    const shared = Object.entries(own[0].values).filter(([key, value]) =>
      own.every(({ values }) => spellValue(values[key]) === spellValue(value)),
    );
    const common = spellValues(Object.fromEntries(shared));
    return { where: own.length === 1 ? common : `${own.length} cells${common && ` with ${common}`}`, reason };
  });
}

const heatBetween = (value: number, coolest: number, hottest: number): number =>
  hottest > coolest ? clamp((value - coolest) / (hottest - coolest), 0, 1) : 0;

/** Where every one of the `rivals` may be the best, none is marked. */
function marker(best: readonly SettingValues[], rivals: number): (values: SettingValues) => '*' | undefined {
  const marked = new Set(best.length < rivals ? best.map(spellValues) : []);
  return (values) => (marked.has(spellValues(values)) ? '*' : undefined);
}

const entriesOf = (
  cells: readonly (PlayedCell | RefusedCell)[],
  entryOf: (cell: PlayedCell) => Entry | false,
): Entry[] => cells.map((cell) => (isRefused(cell) ? REFUSED : (cell.games > 0 && entryOf(cell)) || NOTHING));

function fairness({ cells, fairest }: SweepSummary): CellMap {
  const rivals = accepted(cells).filter(isComparable).filter(isTableCell);
  const hottest = Math.max(LEAST_DARKEST, ...rivals.map(({ imbalanceInterval: [low] }) => low));
  const markOf = marker(fairest, rivals.length);
  const entryOf = (cell: TableCell): Entry => ({
    figure: spellShare(cell.imbalance),
    value: cell.imbalance,
    interval: spellShareInterval(cell.imbalanceInterval),
    heat: isComparable(cell) ? heatBetween(cell.imbalanceInterval[0], 0, hottest) : undefined,
    mark: isComparable(cell) ? markOf(cell.values) : '?',
  });
  return {
    title: 'Fairness: the imbalance of the seats',
    note: 'How far the most uneven seat is from an even share, as a part of that share. 0% is fair; 55% of the wins at two seats is 10%, as is 27.5% at four. Stronger shading is less fair.',
    sheet: { name: 'Fairness', format: '0.0%' },
    entries: entriesOf(cells, (cell) => isTableCell(cell) && entryOf(cell)),
  };
}

function length({ turnUnit }: GameDefinition, { cells, shortest }: SweepSummary): CellMap {
  const played = accepted(cells);
  const sizes = [...new Set(played.map(({ seats }) => seats))];
  const scales = sizes.map((size) => {
    const means = played.flatMap((cell) =>
      cell.seats === size && isComparable(cell) ? cell.turns.mean : [],
    );
    const best = shortest.find(({ seats }) => seats === size)?.cells ?? [];
    return { least: Math.min(...means), most: Math.max(...means), markOf: marker(best, means.length) };
  });
  const entryOf = (cell: PlayedCell): Entry => {
    const { least, most, markOf } = scales[sizes.indexOf(cell.seats)];
    const { mean, meanInterval } = cell.turns;
    return {
      figure: spellFigure(mean),
      value: mean,
      interval: meanInterval ? spellMeanInterval(cell.turns) : undefined,
      heat: isComparable(cell) ? heatBetween(meanInterval?.[0] ?? 0, least, most) : undefined,
      mark: isComparable(cell) ? markOf(cell.values) : '?',
    };
  };
  return {
    title: `Length: the mean ${turnUnit}s of a game`,
    note: `Stronger shading is longer${sizes.length > 1 ? ', among the cells with as many seats' : ''}.`,
    sheet: { name: 'Length', format: '0.0' },
    entries: entriesOf(cells, entryOf),
  };
}

function soloScore({ scoreUnit }: GameDefinition, { cells }: SweepSummary): CellMap {
  const means = accepted(cells).flatMap((cell) =>
    isTableCell(cell) || cell.games === 0 ? [] : cell.meanScore,
  );
  return {
    title: `Score: the mean ${scoreUnit} of a game played alone`,
    note: 'Stronger shading is more.',
    sheet: { name: 'Score', format: '0.0' },
    entries: entriesOf(
      cells,
      (cell) =>
        !isTableCell(cell) && {
          figure: spellFigure(cell.meanScore),
          value: cell.meanScore,
          interval: spellMeanInterval({ mean: cell.meanScore, meanInterval: cell.meanScoreInterval }),
          heat: heatBetween(cell.meanScoreInterval?.[0] ?? -Infinity, Math.min(...means), Math.max(...means)),
        },
    ),
  };
}

function shareMaps(sweep: Sweep, { cells, players }: SweepSummary): CellMap[] {
  const ofTables = (title: string, entryOf: (cell: TableCell) => Entry): CellMap => ({
    title,
    entries: entriesOf(cells, (cell) => isTableCell(cell) && entryOf(cell)),
  });
  const ofPlayer = (name: string): CellMap =>
    ofTables(`Share of the wins of ${name}`, ({ standings }) => {
      const row = standings.find(({ player }) => player === name);
      return row
        ? { figure: spellShare(row.share), interval: spellShareInterval(row.shareInterval) }
        : NOTHING;
    });
  return [
    ofTables('Per cent of the wins by seat, from the first', ({ bySeat }) => ({
      figure: bySeat.map(({ share }) => (100 * share).toFixed(1)).join(' '),
    })),
    // With two players, the second's share follows from the first's.
    ...(isAmongCopies(sweep) ? [] : players.slice(0, players.length === 2 ? 1 : undefined).map(ofPlayer)),
    ...(accepted(cells).some(({ draws }) => draws > 0)
      ? [ofTables('Drawn games', ({ draws, games }) => ({ figure: spellShare(draws / games) }))]
      : []),
  ];
}

/** `maps` are as they were typed. */
const gridWords = (request: GridRequest, maps: readonly string[] = []): string[] => [
  ...['parlor', 'sweep', gameWord(request.game)],
  ...request.axes.flatMap(({ key, texts }) => [
    '--vary',
    `${key}=${(key === 'map' && varies(request, key) ? maps : texts).join()}`,
  ]),
];

export function playedView(
  sweep: Sweep,
  summary: SweepSummary,
  typed: { readonly maps?: readonly string[]; readonly botWords?: readonly string[] } = {},
): SweepView {
  const { game, players, seats, gamesEach, maxTurns, seed, independent, maps } = sweep;
  const { cells, settings, games, finished } = summary;
  const played = accepted(cells);
  const fixedMaps = varies(sweep, 'map') ? [] : maps.map(({ name }) => name);
  return {
    ...{ game, cells, settings, findings: summary.conclusion.split('\n') },
    maps: [
      ...(played.some(isTableCell) ? [fairness(summary)] : []),
      ...(played.every(isTableCell) ? [] : [soloScore(game, summary)]),
      length(game, summary),
      ...(played.some(isTableCell) ? shareMaps(sweep, summary) : []),
    ],
    facts: [
      players.length > 1 || played.every(({ seats: size }) => size === 1)
        ? listed(summary.players)
        : `${summary.players[0]} in every seat`,
      ...(varies(sweep, 'seats') ? [] : [played[0].seats === 1 ? 'alone' : `${played[0].seats} seats`]),
      ...(fixedMaps.length > 0 ? [`on ${listed(fixedMaps)}`] : []),
      `${finished ? '' : 'stopped after '}${spellGames(games)} in ${played.length} ${played.length === 1 ? 'cell' : 'cells'}`,
      ...(maxTurns === null ? [] : [`turn limit ${maxTurns}`]),
      `seed ${seed}`,
    ],
    command: [
      ...gridWords(sweep, typed.maps ?? maps.map(({ name }) => name)),
      ...['--players', players.map(outsideNameOf).join(), '--games', String(gamesEach)],
      ...(seats === undefined ? [] : ['--seats', String(seats)]),
      ...(typed.maps && fixedMaps.length > 0 ? ['--maps', typed.maps.join()] : []),
      ...(independent ? ['--independent'] : []),
      ...termsWords({ game, settings: { ...game.settings.defaults, ...settings }, maxTurns, seed }),
      ...(typed.botWords ?? []),
    ],
  };
}

export function exactView(request: GridRequest, summary: ExactSummary): SweepView {
  const { game } = request;
  const { cells, settings, measure, fairest } = summary;
  const even = game.solver?.measure.even;
  const size = (value: number): number => (even === undefined ? value : Math.abs(value - even));
  const sizes = accepted(cells).map(({ value }) => size(value));
  const markOf = marker(fairest, sizes.length);
  const entries = cells.map((cell): Entry => {
    if (isRefused(cell)) return REFUSED;
    return {
      figure: spellExact(cell.value),
      value: cell.value,
      heat: heatBetween(size(cell.value), even === undefined ? Math.min(...sizes) : 0, Math.max(...sizes)),
      mark: markOf(cell.values),
    };
  });
  return {
    ...{ game, cells, settings, findings: [summary.conclusion], facts: ['solved exactly'] },
    maps: [
      {
        title: `${capitalised(measure)}, with perfect play`,
        note:
          even === undefined
            ? 'Stronger shading is more.'
            : `${even} is even. Stronger shading is less fair.`,
        sheet: { name: 'Value', format: '0.0000' },
        entries,
      },
    ],
    command: [
      ...gridWords(request),
      '--exact',
      ...settingWords(game, { ...game.settings.defaults, ...settings }),
    ],
  };
}

/** The map's note, and what its intervals and marks mean. */
export function legendOf({ note, entries }: CellMap): string {
  const has = (mark: Entry['mark']): boolean => entries.some((entry) => entry.mark === mark);
  const alone = entries.filter(({ mark }) => mark === '*').length === 1;
  const estimated = entries.some(({ interval }) => interval !== undefined);
  return [
    note,
    note !== undefined && estimated && 'Intervals are at 95%.',
    has('*') &&
      (estimated && !alone ? '* may be the lowest.' : `* is the ${estimated ? 'lowest' : 'fairest'}.`),
    has('?') && '? allows no verdict.',
  ]
    .filter(Boolean)
    .join(' ');
}

// Which cells a sweep has, and the settings of each.
import {
  accept,
  chooseName,
  type Game,
  grouped,
  parseSettings,
  quoted,
  readEach,
  readWholeNumber,
  refuse,
  type Result,
  type SettingField,
  type SettingValue,
  type SettingValues,
  spellSetting,
} from '@parlor/core';
import type { GameDefinition } from '../game-definition.ts';

const MOST_CELLS = 1000;

/** A key that is varied, with its values as they were typed. */
export interface Axis {
  readonly key: string;
  readonly texts: readonly string[];
}

/** What playing and solving both need. */
export interface GridRequest {
  readonly game: GameDefinition;
  /** As for `--set`. They may clash among themselves, as long as a cell's own values mend that. */
  readonly assignments: readonly string[];
  readonly axes: readonly Axis[];
}

export interface GridCell {
  /** By varied key. */
  readonly values: SettingValues;
  readonly settings: Result<SettingValues>;
}

const fieldOf = ({ settings }: Game, key: string): SettingField | undefined =>
  settings.fields.find((field) => field.key === key);

/** Whether the sweep varies the table's seats or map. A game file's own setting of that name comes first. */
export const varies = ({ game, axes }: Omit<GridRequest, 'assignments'>, what: 'seats' | 'map'): boolean =>
  fieldOf(game, what) === undefined && axes.some(({ key }) => key === what);

/** A value as `--vary` spells it. */
export const spellValue = (value: SettingValue): string =>
  typeof value === 'object' && value !== null ? value.join('+') || 'none' : spellSetting(value);

/** "seats=2 minimum=500". */
export const spellValues = (values: SettingValues): string =>
  Object.entries(values)
    .map(([key, value]) => `${key}=${spellValue(value)}`)
    .join(' ');

/** For a label: a list of every name is "all". */
export const shortened = (game: Game, values: SettingValues): SettingValues =>
  Object.fromEntries(
    Object.entries(values).map(([key, value]) => [
      key,
      Array.isArray(value) && value.length === fieldOf(game, key)?.members?.length ? 'all' : value,
    ]),
  );

const asForSet = (field: SettingField, text: string): string =>
  field.members ? text.replaceAll('+', ',') : text;

const isValue = (value: unknown): value is SettingValue =>
  value === null || typeof value === 'string' || typeof value === 'number' || Array.isArray(value);

/** What the text stands for, whether or not the rules allow it. */
function valueOf(game: GameDefinition, key: string, text: string): SettingValue {
  const field = fieldOf(game, key);
  if (field === undefined) return key === 'seats' ? (readWholeNumber(text) ?? text) : text;
  const value = field.read(asForSet(field, text));
  if (Array.isArray(value)) return field.members?.filter((member) => value.includes(member)) ?? text;
  return isValue(value) ? value : text;
}

function readAxis(game: GameDefinition, name: string, texts: readonly string[]): Result<Axis> {
  const keys = [...game.settings.fields.map(({ key }) => key), 'seats', ...(game.maps ? ['map'] : [])];
  const key = chooseName('key to vary called', name, [...new Set(keys)]);
  if (!key.ok) return key;
  if (texts.length === 0) return refuse(`Give the values to try, as in --vary ${key.value}=A,B.`);
  const seen = new Set<string>();
  for (const text of texts) {
    const value = spellValue(valueOf(game, key.value, text));
    // It is a number that was parted at its own comma, as 5,000.
    if (key.value !== 'map' && /^0\d\d$/.test(text))
      return refuse(`Commas part the values of ${key.value}, so write its numbers without any, as 5000.`);
    if (seen.has(value)) return refuse(`The value ${quoted(value)} of ${key.value} is given twice.`);
    seen.add(value);
  }
  return accept({ key: key.value, texts });
}

/** Finds each key in any letter case. A value that the rules refuse is left for its cells to tell of. */
export function readAxes(game: GameDefinition, typed: readonly Axis[]): Result<readonly Axis[]> {
  if (typed.length === 0) return refuse('Name what to vary, as in --vary seats=2,3,4.');
  const cells = typed.reduce((count, { texts }) => count * texts.length, 1);
  if (cells > MOST_CELLS)
    return refuse(
      `That makes ${grouped(cells)} cells, and the limit is ${grouped(MOST_CELLS)}. Try fewer values.`,
    );
  const axes = readEach(typed, ({ key, texts }) => readAxis(game, key, texts));
  if (!axes.ok) return axes;
  const twice = axes.value.find(({ key }, index) => axes.value.findIndex((axis) => axis.key === key) < index);
  return twice ? refuse(`${twice.key} is varied twice. Give all its values to one --vary.`) : axes;
}

/** Every combination of the values. The last key changes fastest. */
export function gridCells({ game, assignments, axes }: GridRequest): GridCell[] {
  const combinations = axes.reduce<(readonly [key: string, text: string])[][]>(
    (earlier, { key, texts }) =>
      earlier.flatMap((pairs) => texts.map((text) => [...pairs, [key, text] as const])),
    [[]],
  );
  return combinations.map((pairs) => {
    const own = pairs.flatMap(([key, text]) => {
      const field = fieldOf(game, key);
      return field ? `${key}=${asForSet(field, text)}` : [];
    });
    return {
      values: Object.fromEntries(pairs.map(([key, text]) => [key, valueOf(game, key, text)])),
      settings: parseSettings<SettingValues>(game.settings, [...assignments, ...own]),
    };
  });
}

/** The settings that all cells share. */
export function fixedSettings(request: GridRequest): SettingValues {
  const settings: SettingValues =
    gridCells(request)
      .flatMap((cell) => (cell.settings.ok ? [cell.settings.value] : []))
      .at(0) ?? {};
  return Object.fromEntries(
    Object.entries(settings).filter(([key]) => !request.axes.some((axis) => axis.key === key)),
  );
}

export interface RefusedCell {
  readonly values: SettingValues;
  /** Why it was not played or solved. */
  readonly refused: string;
}

export const isRefused = (cell: object): cell is RefusedCell => 'refused' in cell;

export const accepted = <Cell extends object>(cells: readonly (Cell | RefusedCell)[]): Cell[] =>
  cells.filter((cell): cell is Cell => !isRefused(cell));

/** A sweep with no cell left is a wrong call, and no result. */
export function whyAllRefused(cells: readonly object[]): string | undefined {
  const refusals = cells.filter(isRefused);
  if (refusals.length < cells.length) return undefined;
  const [{ values, refused }] = refusals;
  return refusals.every((cell) => cell.refused === refused)
    ? refused
    : `Every cell is refused. With ${spellValues(values)}: ${refused}`;
}

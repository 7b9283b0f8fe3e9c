import { type Advice, type Adviser, type Answer } from '@parlor/ai';
import {
  ADVISED_GAMES,
  BUILT_IN_GAMES,
  isGamePath,
  loadAdviser,
  loadGame,
  ownGameFile,
  required,
} from '@parlor/arena';
import { adviceJson, certainty } from '@parlor/arena/coaching';
import { otherName } from '@parlor/arena/rule-sets';
import {
  accept,
  conform,
  folded,
  type GameTypes,
  givenSettingsSchema,
  listed,
  parseJson,
  parseSettings,
  percent,
  type Result,
  spellGiven,
} from '@parlor/core';
import { Failure, inPlainColumns, MEGABYTE, readText, STANDARD_INPUT, WrongCall } from '@parlor/platform';
import { type Command, Option } from 'commander';
import { withCoaching } from '../coaching.ts';
import { addHelp, gamesInHelp } from '../game-options.ts';
import { jsonOption, rulesOption, setOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { loadWithRules } from '../rules.ts';

const MOST_POSITION_BYTES = 5 * MEGABYTE;
const MOST_POSITIONS = 10_000;
const MOST_POSITION_VALUES = 1_000_000;
const MOST_TABLES = 16;
const OPTIONS_PRINTED = 8;

interface AdviseOptions {
  readonly position?: string;
  readonly set?: readonly string[];
  readonly json?: boolean;
}

/** The short-form flags that were given, by name. */
function givenFlags<T extends GameTypes>({ flags }: Adviser<T>, command: Command): Record<string, string> {
  const given = flags.flatMap(({ name }): [string, string][] => {
    const value: unknown = command.getOptionValue(new Option(`--${name}`).attributeName());
    return typeof value === 'string' ? [[name, value]] : [];
  });
  return Object.fromEntries(given);
}

async function readPositions(file: string, source: string): Promise<unknown> {
  const text = await readText(file === '-' ? STANDARD_INPUT : file, MOST_POSITION_BYTES);
  const json = parseJson(text, MOST_POSITION_VALUES);
  if (!json.ok) throw new Failure(`${source}: ${json.reason}`);
  return json.value;
}

function answerLines<T extends GameTypes>(
  adviser: Adviser<T>,
  { options, exact, scale }: Advice<unknown>,
): string[] {
  const { show, valueName } = (scale === undefined ? undefined : adviser.againstRivals) ?? adviser;
  const mixed = options.some(({ probability }) => probability !== undefined);
  const rows = options
    .slice(0, OPTIONS_PRINTED)
    .map(({ label, value, probability = 0, reason }) => [
      label,
      show(value),
      ...(mixed ? [percent(probability)] : []),
      reason,
    ]);
  return [
    `Best: ${options[0].label}. The values are ${valueName} (${certainty(exact)}).`,
    '',
    ...inPlainColumns(
      [['move', 'value', ...(mixed ? ['play it'] : []), 'why'], ...rows],
      ['left', 'right', mixed ? 'right' : 'left'],
    ),
  ];
}

interface Question<T extends GameTypes> {
  readonly settings: T['settings'];
  readonly answer: Answer<T>;
}

/** The parts of an entry as `parlor puzzle` prints it, under keys in any letter case. */
function puzzleIn(entry: unknown): { position: unknown; settings: unknown } | undefined {
  if (typeof entry !== 'object' || entry === null) return undefined;
  const fields = new Map<string, unknown>(Object.entries(entry).map(([key, value]) => [folded(key), value]));
  const [position, settings] = [fields.get('position'), fields.get('settings')];
  return position === undefined || settings === undefined ? undefined : { position, settings };
}

/** A puzzle's own settings come before those of the command. */
function settingsOfPuzzle<T extends GameTypes>(
  { settings }: Adviser<T>,
  given: unknown,
  assignments: readonly string[],
): Result<T['settings']> {
  const own = conform(givenSettingsSchema, given, 'settings');
  return own.ok ? parseSettings(settings, [...spellGiven(settings, own.value), ...assignments]) : own;
}

function questionOf<T extends GameTypes>(
  adviser: Adviser<T>,
  position: unknown,
  settings: Result<T['settings']>,
): Result<Question<T>> {
  if (!settings.ok) return settings;
  const read = adviser.read(position, settings.value);
  return read.ok ? accept({ settings: settings.value, answer: read.value }) : read;
}

async function advise<T extends GameTypes>(
  adviser: Adviser<T>,
  words: readonly string[],
  options: AdviseOptions,
  command: Command,
): Promise<void> {
  const settings = required(parseSettings(adviser.settings, options.set ?? []));
  const flags = givenFlags(adviser, command);
  const { position: file } = options;
  if (file !== undefined && words.length + Object.keys(flags).length > 0) {
    throw new WrongCall('Give the position with --position or in the short form, not both.');
  }
  const source = file === '-' ? 'Standard input' : file;
  const given =
    file === undefined
      ? required(adviser.fromWords(words, flags, settings))
      : await readPositions(file, source ?? file);
  const many = Array.isArray(given);
  const positions: readonly unknown[] = many ? given : [given];
  if (positions.length > MOST_POSITIONS)
    throw new Failure(`${source} has ${positions.length} positions, and the limit is ${MOST_POSITIONS}.`);
  const questions = positions.map((entry, index) => {
    const puzzle = puzzleIn(entry);
    const read = puzzle
      ? questionOf(adviser, puzzle.position, settingsOfPuzzle(adviser, puzzle.settings, options.set ?? []))
      : questionOf(adviser, entry, accept(settings));
    if (source === undefined || read.ok) return required(read);
    throw new Failure(`${source}${many ? `, position ${index + 1}` : ''}: ${read.reason}`);
  });
  const specs = questions.flatMap((question) => adviser.tables(question.settings));
  const tableCount = new Set(specs.map(({ key }) => key)).size;
  if (tableCount > MOST_TABLES)
    throw new Failure(
      `${source} needs ${tableCount} solved tables, and the limit is ${MOST_TABLES}. Part it by settings.`,
    );
  const answers = await withCoaching({}, async ({ tables: cache, onProgress }) => {
    const tables = await cache.load(specs, onProgress);
    return questions.map(({ answer }, index) =>
      answer(tables, (share) => onProgress?.('Valuing the moves', (index + share) / questions.length)),
    );
  });
  if (options.json) printJson(many ? answers.map(adviceJson) : adviceJson(answers[0]));
  else
    print(answers.flatMap((answer, index) => [...(index > 0 ? [''] : []), ...answerLines(adviser, answer)]));
}

async function namedAdviser(typed: string): Promise<Adviser & { readonly name: string }> {
  const isFile = isGamePath(typed) || (!BUILT_IN_GAMES.includes(folded(typed)) && (await ownGameFile(typed)));
  if (!isFile) return { ...(await loadAdviser(typed)), name: folded(typed) };
  const { name, title, adviser, unsolvable } = await loadGame(typed);
  if (adviser === undefined) throw new WrongCall(`${title} has no advice: ${unsolvable}.`);
  return { ...adviser, name };
}

/** Loads only the game that the arguments name, and the others just for the help. */
export async function defineAdviseCommand(command: Command, args: readonly string[]): Promise<void> {
  const named = ADVISED_GAMES.filter((game) =>
    args.some((word) => (otherName(word)?.game ?? folded(word)) === game),
  );
  const games = named.length > 0 ? named : ADVISED_GAMES;
  command
    .description('Give the best move in a position, with what each move is worth.')
    .argument('<game>', listed([...ADVISED_GAMES, 'a game file'], 'or'))
    .argument('[position...]', 'the short form; see the examples')
    .option('--position <file>', 'JSON with a position or a puzzle, or an array of them; - is standard input')
    .addOption(rulesOption())
    .addOption(setOption())
    .addOption(jsonOption())
    .action(async (game: string, words: readonly string[], options: AdviseOptions) =>
      advise(await loadWithRules(command, game, namedAdviser), words, options, command),
    );
  const examples: string[] = [];
  for (const game of games) {
    const adviser = await loadAdviser(game);
    for (const { name, value, meaning } of adviser.flags)
      command.option(`--${name} <${value}>`, `${game}: ${meaning}`);
    examples.push(...adviser.examples);
  }
  addHelp(command, examples, await gamesInHelp(args, ({ name }) => games.includes(name)));
}

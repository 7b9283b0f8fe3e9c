import { folded, groupingAdvice, quoted, readWholeNumber } from '@parlor/core';
import { InvalidArgumentError, Option } from 'commander';
import { warn } from './output.ts';

const MOST_WORKERS = 256;
const MOST_TURNS = 1_000_000;

/** Reads an option's whole number; 1,000,000 and 1_000_000 are as good as 1000000. */
export const wholeNumberFrom =
  (least: number, most: number) =>
  (text: string): number => {
    const number = readWholeNumber(text);
    if (number !== undefined && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.${groupingAdvice(text)}`);
  };

/** For an option that may be repeated. */
export const collected = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

/** For a comma list, which may also be repeated. */
export const commaList = (text: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  ...text.split(',').flatMap((item) => item.trim() || []),
];

export const keyOf = (assignment: string): string => folded(assignment.split('=')[0]);

function withAssignment(assignment: string, earlier: readonly string[] = []): string[] {
  if (earlier.filter((other) => keyOf(other) === keyOf(assignment)).length === 1)
    warn(
      `The setting ${quoted(keyOf(assignment))} is set twice, and the last value counts. To compare values, use parlor sweep with --vary.`,
    );
  return [...earlier, assignment];
}

export const setOption = (): Option =>
  new Option('--set <key=value>', 'change a setting of the game; may be repeated').argParser(withAssignment);

/** `loadWithRules` reads it. */
export const rulesOption = (): Option =>
  new Option('--rules <name|file>', 'start from a set of rules, or a JSON file of settings');

export const seedOption = (): Option =>
  new Option('--seed <n>', 'the same seed gives the same games; 0 or none takes the time').argParser(
    wholeNumberFrom(0, Number.MAX_SAFE_INTEGER),
  );

export const maxTurnsOption = (): Option =>
  new Option(
    '--max-turns <d>',
    'end a game after this many turns, where the game has such a limit',
  ).argParser(wholeNumberFrom(1, MOST_TURNS));

export const workersOption = (): Option =>
  new Option('--workers <n>', 'threads to use (default: one a core)').argParser(
    wholeNumberFrom(1, MOST_WORKERS),
  );

export const jsonOption = (): Option => new Option('--json', 'print one JSON value and nothing else');

const MOST_DECISIONS = 1_000_000;

export const decisionsOption = (meaning: string, least: number): Option =>
  new Option('--decisions <n>', meaning).argParser(wholeNumberFrom(least, MOST_DECISIONS));

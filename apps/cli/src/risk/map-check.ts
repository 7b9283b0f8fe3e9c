import { findMap, mapFilesIn, mapNameOf, readMapText } from '@parlor/arena/maps';
import { counted } from '@parlor/core';
import {
  countsOf,
  describeMapProblem,
  type MapCounts,
  type MapProblem,
  NO_COUNTS,
  parseMap,
  riskMaps,
} from '@parlor/core/risk';
import { Failure, userFolders } from '@parlor/platform';
import { print, printJson } from '../output.ts';
import { describeSize } from './map-show.ts';

type Problem = Omit<MapProblem, 'kind'>;

interface Findings {
  readonly counts: MapCounts;
  readonly warnings: readonly Problem[];
  readonly errors: readonly Problem[];
}

/** One entry of the command's JSON. */
interface FileCheck extends MapCounts {
  readonly file: string;
  readonly valid: boolean;
  readonly name: string;
  readonly warnings: readonly string[];
  readonly errors: readonly Problem[];
}

const checkOf = (file: string, { counts, warnings, errors }: Findings): FileCheck => ({
  file,
  valid: errors.length === 0,
  name: mapNameOf(riskMaps, file),
  ...counts,
  warnings: warnings.map(describeMapProblem),
  errors: errors.map(({ line, message }) => ({ line, message })),
});

/** What cannot be found or read is one invalid entry, and the check goes on. */
const unreadable = (file: string, message: string): FileCheck =>
  checkOf(file, { counts: NO_COUNTS, warnings: [], errors: [{ line: null, message }] });

async function checkFile(file: string, strict: boolean): Promise<FileCheck> {
  const text = await readMapText(riskMaps, file);
  if (!text.ok) return unreadable(file, text.reason);
  return checkOf(file, parseMap(text.value, mapNameOf(riskMaps, file), { strict }));
}

async function checkEntry(entry: string, strict: boolean): Promise<FileCheck[]> {
  const source = await findMap(riskMaps, entry, userFolders().maps);
  if (source.kind === 'built-in') {
    return [checkOf(source.board.name, { counts: countsOf(source.board), warnings: [], errors: [] })];
  }
  const files = source.kind === 'file' ? [source.path] : await mapFilesIn(riskMaps, source.path);
  if (files.length === 0) throw new Failure(`The folder ${source.path} has no .map file.`);
  const checks: FileCheck[] = [];
  for (const file of files) checks.push(await checkFile(file, strict));
  return checks;
}

const describeCheck = (check: FileCheck): string[] => [
  `${check.file}: ${check.valid ? `valid, ${describeSize(check)}` : 'invalid'}`,
  ...check.errors.map((error) => `  error    ${describeMapProblem(error)}`),
  ...check.warnings.map((warning) => `  warning  ${warning}`),
];

function summarise(checks: readonly FileCheck[]): string {
  const valid = checks.filter((check) => check.valid);
  const warned = valid.filter(({ warnings }) => warnings.length > 0).length;
  const note = warned === 0 ? '' : ` (${warned} with warnings)`;
  return `${counted(checks.length, 'map')}: ${valid.length} valid${note}, ${checks.length - valid.length} invalid.`;
}

export async function checkMaps(
  entries: readonly string[],
  { strict = false, json }: { readonly strict?: boolean; readonly json?: boolean },
): Promise<void> {
  const checks: FileCheck[] = [];
  for (const entry of entries) {
    try {
      checks.push(...(await checkEntry(entry, strict)));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      checks.push(unreadable(entry, error.message));
    }
  }
  if (checks.some(({ valid }) => !valid)) process.exitCode = 1;
  if (json) printJson(checks);
  else print([...checks.flatMap(describeCheck), ...(checks.length > 1 ? ['', summarise(checks)] : [])]);
}

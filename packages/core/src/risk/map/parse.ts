import { nearestName, printable } from '../../words.ts';
import { conquest } from './conquest.ts';
import { type MapCounts, NO_COUNTS } from './counts.ts';
import { domination } from './domination.ts';
import type { Dialect } from './draft.ts';
import { MAP_LIMITS } from './limits.ts';
import { type MapProblem, Problems } from './problems.ts';
import type { RiskMap } from './risk-map.ts';
import { linesOf, type Sections, splitSections } from './sections.ts';
import { checkCount, validate } from './validate.ts';

interface MapReport {
  /** There exactly when there are no errors. */
  readonly map?: RiskMap;
  /** Missing when the text is too far from a map to tell. */
  readonly format?: Dialect['name'];
  /** Of an invalid map, as far as it could be read. */
  readonly counts: MapCounts;
  readonly warnings: readonly MapProblem[];
  /** Malformed lines come first, since they can be the cause of the rest. */
  readonly errors: readonly MapProblem[];
}

export const FORMATS_READ = 'Parlor reads the .map files of Conquest and Domination.';

/** What people bring instead of a map, by how its text begins. The first that fits counts. */
const OTHER_KINDS: readonly (readonly [RegExp, string])[] = [
  [/<luxboard/i, "a map in Lux's XML"],
  [/<!doctype html|<html/i, 'a web page, so download the map itself'],
  [/<svg/i, 'an SVG drawing'],
  [/^</, 'XML'],
  [/^\{\\rtf/, 'rich text, so save it as plain text'],
  [/^(\[\s*)?\{/, "JSON, such as Warzone's maps are"],
];
const BEGINNING = 2000;

function dialectOf(sections: Sections): Dialect | undefined {
  if (sections.has('territories')) return conquest;
  if (['countries', 'borders', 'files'].some((name) => sections.has(name))) return domination;
  return sections.has('map') || sections.has('continents') ? conquest : undefined;
}

function checkSections(sections: Sections, { headings }: Dialect, problems: Problems): void {
  const found = [...sections.keys()].filter((name) => name.length <= MAP_LIMITS.nameLength);
  for (const heading of headings.filter((name) => !sections.has(name.toLowerCase()))) {
    const misspelt = nearestName(heading, found);
    const mend = misspelt ? 'Correct this heading.' : 'Add it.';
    const line = (misspelt && sections.get(misspelt)?.line) || null;
    problems.errors.add('missing-section', line, () => `The section [${heading}] is missing. ${mend}`);
  }
  if (linesOf(sections, 'territories').length > 0 && linesOf(sections, 'countries').length > 0) {
    const word = (): string => 'The file has both [Territories] and [countries]. Keep to one format.';
    problems.errors.add('mixed-formats', sections.get('countries')?.line ?? null, word);
  }
  checkCount('continents', linesOf(sections, 'continents').length, problems);
  checkCount('territories', linesOf(sections, headings[1].toLowerCase()).length, problems);
}

function read(text: string, name: string, problems: Problems): Omit<MapReport, 'warnings' | 'errors'> {
  const refuse = (kind: MapProblem['kind'], message: string): { counts: MapCounts } => {
    problems.errors.add(kind, null, () => message);
    return { counts: NO_COUNTS };
  };
  if (text.length > MAP_LIMITS.bytes) {
    return refuse('over-limit', `The map is larger than the limit of ${MAP_LIMITS.bytes / 2 ** 20} MB.`);
  }
  const needs = 'A map needs [Continents] and [Territories], or [continents], [countries] and [borders].';
  if (text.trim() === '') return refuse('empty-file', `The file is empty. ${needs}`);
  const lines = text.trimEnd().split(/\r\n?|\n/, MAP_LIMITS.lines + 1);
  if (lines.length > MAP_LIMITS.lines)
    return refuse('over-limit', `The map has more than the limit of ${MAP_LIMITS.lines} lines.`);
  const sections = splitSections(lines);
  const dialect = dialectOf(sections);
  if (dialect === undefined) {
    const beginning = text.trimStart().slice(0, BEGINNING);
    const kind = OTHER_KINDS.find(([start]) => start.test(beginning))?.[1];
    const why = kind ? `The file is ${kind}. ${FORMATS_READ}` : `The file has no section of a map. ${needs}`;
    return refuse('missing-section', why);
  }
  checkSections(sections, dialect, problems);
  if (problems.errors.count > 0) return { format: dialect.name, counts: NO_COUNTS };
  return { format: dialect.name, ...validate(dialect.read(sections, problems), name, problems) };
}

/** Reads a map in the Conquest or the Domination format. `strict` turns warnings into errors. */
export function parseMap(text: string, name: string, { strict = false } = {}): MapReport {
  const problems = new Problems();
  const { map, ...facts } = read(text, printable(name).slice(0, MAP_LIMITS.nameLength), problems);
  const [warnings, errors] = [problems.warnings.list(), problems.errors.list()];
  if (strict && warnings.length > 0) return { ...facts, warnings: [], errors: [...errors, ...warnings] };
  return { ...facts, map, warnings, errors };
}

import { folded, quoted } from '../../words.ts';
import type { Dialect, Draft, DraftBorders, DraftContinent, DraftTerritory } from './draft.ts';
import { checkName, checkPosition, checkValue, readName, readPosition } from './fields.ts';
import type { Problems } from './problems.ts';
import { type Line, linesOf, type Sections } from './sections.ts';

function readContinent({ number: line, text }: Line, { errors }: Problems): DraftContinent {
  const split = text.includes('=') ? text.lastIndexOf('=') : text.length;
  const name = readName(text.slice(0, split));
  const value = text.slice(split + 1).trim();
  const fault = checkName(name) ?? checkValue(name, value);
  if (fault) errors.add('bad-continent-line', line, () => `${fault} Write name=value, as in Asia=7.`);
  return { line, key: name, name, value: Number(value) };
}

function readTerritory(
  { number: line, text }: Line,
  continents: ReadonlySet<string>,
  { errors }: Problems,
): [DraftTerritory, DraftBorders] {
  const [name, ...rest] = text.split(',').map(readName);
  const positioned = rest.length > 2 && checkPosition(name, rest[0], rest[1]) === undefined;
  const leavesOutPosition = !positioned && continents.has(folded(rest[0] ?? ''));
  const [x = '', y = '', continent = '', ...neighbours] = leavesOutPosition ? ['', '', ...rest] : rest;
  const fault =
    checkName(name) ??
    checkPosition(name, x, y) ??
    (continent === '' ? `${quoted(name)} has no continent.` : undefined);
  if (fault) {
    const mend = 'Write name,x,y,continent,neighbour,… with commas between.';
    errors.add('bad-territory-line', line, () => `${fault} ${mend}`);
    return [
      { line, key: name, name },
      { line, from: name, to: [] },
    ];
  }
  return [
    { line, key: name, name, continent, ...readPosition(x, y) },
    { line, from: name, to: neighbours.filter((neighbour) => neighbour !== '') },
  ];
}

function read(sections: Sections, problems: Problems): Draft {
  const continents = linesOf(sections, 'continents').map((line) => readContinent(line, problems));
  const names = new Set(continents.map(({ name }) => folded(name)));
  const rows = linesOf(sections, 'territories').map((line) => readTerritory(line, names, problems));
  return {
    keyedBy: 'name',
    continents,
    territories: rows.map(([territory]) => territory),
    borders: rows.map(([, borders]) => borders),
  };
}

export const conquest: Dialect = { name: 'conquest', headings: ['Continents', 'Territories'], read };

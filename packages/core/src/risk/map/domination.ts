import { quoted } from '../../words.ts';
import type { Dialect, Draft, DraftBorders, DraftContinent, DraftTerritory } from './draft.ts';
import { checkName, checkPosition, checkValue, isWholeNumber, readName, readPosition } from './fields.ts';
import type { Problems } from './problems.ts';
import { type Line, linesOf, type Sections } from './sections.ts';

/** The format has no room for a space in a name, so it writes an underscore. */
const readSpacedName = (field: string): string => readName(field.replaceAll('_', ' ')) || readName(field);

/** 07 and 7 are one number. */
const readKey = (field: string): string => readName(field.replace(/^0+(?=\d)/, ''));

function readContinent({ number: line, text }: Line, place: number, { errors }: Problems): DraftContinent {
  const [word, value = ''] = text.split(/\s+/, 2);
  const name = readSpacedName(word);
  const fault = checkName(name) ?? checkValue(name, value);
  if (fault) {
    const mend = 'Write name value colour, as in North_America 5 yellow.';
    errors.add('bad-continent-line', line, () => `${fault} ${mend}`);
  }
  return { line, key: String(place + 1), name, value: Number(value) };
}

function checkCountry(id: string, name: string, continent: string): string | undefined {
  if (!isWholeNumber(id)) return `The line starts with ${quoted(id)}, not with a country's number.`;
  if (name === '' || isWholeNumber(continent)) return checkName(name);
  return `${quoted(name)} has ${continent ? quoted(continent) : 'nothing'} where its continent's number belongs.`;
}

function readCountry({ number: line, text }: Line, { errors }: Problems): DraftTerritory {
  const [id, word = '', continent = '', x = '', y = ''] = text.split(/\s+/, 5);
  const name = readSpacedName(word);
  const entry = { line, key: readKey(id), name };
  const fault = checkCountry(id, name, continent) ?? checkPosition(name, x, y);
  if (!fault) return { ...entry, continent: readKey(continent), ...readPosition(x, y) };
  const mend = 'Write number name continent x y, as in 7 New_Guinea 2 410 260.';
  errors.add('bad-territory-line', line, () => `${fault} ${mend}`);
  return entry;
}

function readBorders({ number: line, text }: Line, { errors }: Problems): DraftBorders[] {
  const ids = text.split(/[\s,]+/);
  const wrong = ids.find((id) => !isWholeNumber(id));
  if (wrong === undefined) return [{ line, from: readKey(ids[0]), to: ids.slice(1).map(readKey) }];
  const mend = "Write a country's number, then those of its neighbours, as in 7 2 9.";
  errors.add('bad-border-line', line, () => `${quoted(wrong)} is not a country's number. ${mend}`);
  return [];
}

const read = (sections: Sections, problems: Problems): Draft => ({
  keyedBy: 'number',
  continents: linesOf(sections, 'continents').map((line, place) => readContinent(line, place, problems)),
  territories: linesOf(sections, 'countries').map((line) => readCountry(line, problems)),
  borders: linesOf(sections, 'borders').flatMap((line) => readBorders(line, problems)),
});

export const domination: Dialect = {
  name: 'domination',
  headings: ['continents', 'countries', 'borders'],
  read,
};

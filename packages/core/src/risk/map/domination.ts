import { quoted } from '../../words.ts';
import type { Dialect, Draft, DraftBorders, DraftContinent, DraftTerritory } from './draft.ts';
import { checkName, checkPosition, checkValue, isWholeNumber, readName, readPosition } from './fields.ts';
import type { Problems } from './problems.ts';
import { type Line, linesOf, type Sections } from './sections.ts';

/** A name, which runs up to the next number, and the fields after it. An underscore stands for a space. */
function splitName(words: readonly string[]): [name: string, fields: string[]] {
  const end = words.findIndex((word, place) => place > 0 && /^[-+]?\d/.test(word));
  const spelt = words.slice(0, end < 0 ? 1 : end);
  const name = readName(spelt.join(' '));
  return [name.replaceAll('_', ' ').trim() || name, words.slice(spelt.length)];
}

/** 07 and 7 are one number. */
const readKey = (field: string): string => readName(field.replace(/^0+(?=\d)/, ''));

function readContinent({ number: line, text }: Line, place: number, { errors }: Problems): DraftContinent {
  const [name, [value = '']] = splitName(text.split(/\s+/));
  const fault = checkName(name) ?? checkValue(name, value);
  if (fault) {
    const mend = 'Write name value colour, as in North_America 5 yellow.';
    errors.add('bad-continent-line', line, () => `${fault} ${mend}`);
  }
  return { line, key: String(place + 1), name, value: Number(value) };
}

function checkCountry(id: string, name: string, fields: readonly string[]): string | undefined {
  const [continent = '', x = '', y = ''] = fields;
  if (!isWholeNumber(id)) return `The line starts with ${quoted(id)}, not with a country's number.`;
  // Any other count leaves it open where the name ends, as in "7 Area 51 2".
  if (fields.length === 2 || fields.length > 3) {
    return `${quoted(name)} needs 1 or 3 numbers after it, not ${fields.length}.`;
  }
  if (name === '' || isWholeNumber(continent)) return checkName(name) ?? checkPosition(name, x, y);
  return `${quoted(name)} has ${continent ? quoted(continent) : 'nothing'} where its continent's number belongs.`;
}

function readCountry({ number: line, text }: Line, { errors }: Problems): DraftTerritory {
  const [id, ...words] = text.split(/\s+/);
  const [name, fields] = splitName(words);
  const [continent, x = '', y = ''] = fields;
  const entry = { line, key: readKey(id), name };
  const fault = checkCountry(id, name, fields);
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

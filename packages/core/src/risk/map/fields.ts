import { quoted } from '../../words.ts';
import { MAP_LIMITS } from './limits.ts';
import type { Territory } from './risk-map.ts';

/** Room for a name of the greatest length with all its accents decomposed. */
const LONGEST_RAW_NAME = 4 * MAP_LIMITS.nameLength;

/** Cut before composing, which is slow on a long run of accents. What is cut is still too long a name. */
export const readName = (field: string): string =>
  field
    .trim()
    .slice(0, LONGEST_RAW_NAME + 1)
    .normalize('NFC');

export function checkName(name: string): string | undefined {
  if (name === '') return 'A name is missing.';
  if (name.length <= MAP_LIMITS.nameLength) return undefined;
  return `The name ${quoted(name)} is longer than the limit of ${MAP_LIMITS.nameLength} characters.`;
}

export const isWholeNumber = (field: string): boolean => /^\d+$/.test(field);

export function checkValue(continent: string, field: string): string | undefined {
  if (field === '') return `The continent ${quoted(continent)} has no value.`;
  if (isWholeNumber(field) && Number(field) <= MAP_LIMITS.continentValue) return undefined;
  return `The value of ${quoted(continent)} is ${quoted(field)}, not a whole number from 0 to ${MAP_LIMITS.continentValue}.`;
}

/** A coordinate may be left empty. */
const isCoordinate = (field: string): boolean => Math.abs(Number(field)) <= MAP_LIMITS.coordinate;

export function checkPosition(territory: string, x: string, y: string): string | undefined {
  const wrong = [x, y].find((field) => !isCoordinate(field));
  return wrong && `${quoted(territory)} has ${quoted(wrong)} where a coordinate belongs.`;
}

/** Half a position is none. Adding 0 turns -0, which JSON would not keep, into 0. */
export const readPosition = (x: string, y: string): Pick<Territory, 'at'> =>
  x === '' || y === '' ? {} : { at: [Number(x) + 0, Number(y) + 0] };

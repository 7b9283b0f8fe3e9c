import { builtInMap } from '@parlor/core/risk';
import { expect, test } from 'vitest';
import { matching } from './matching.ts';

const names = builtInMap('world').territories.map(({ name }) => name);
const found = (query: string) =>
  matching(query, [...names.keys()], (place) => names[place]).map((place) => names[place]);

test.each([
  ['n.afr', ['North Africa']],
  ['N.Afr…', ['North Africa']],
  ['w.us', ['Western United States']],
  ['e aus', ['Eastern Australia']],
  ['africa', ['North Africa', 'East Africa', 'South Africa']],
  ['.', []],
])('%s finds %j', (query, wanted) => expect(found(query)).toEqual(wanted));

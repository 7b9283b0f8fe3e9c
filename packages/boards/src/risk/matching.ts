import { folded } from '@parlor/core';

const plain = (text: string): string =>
  folded(text).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('_', ' ');

/** The whole name first, then names that start with the query, then those that hold it. */
export function matching(
  query: string,
  places: readonly number[],
  nameOf: (place: number) => string,
): number[] {
  const wanted = plain(query);
  const rankOf = (name: string): number =>
    [name === wanted, name.startsWith(wanted), name.includes(` ${wanted}`), name.includes(wanted)].indexOf(
      true,
    );
  return places
    .map((place) => ({ place, rank: rankOf(plain(nameOf(place))) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ place }) => place);
}

import { folded } from '@parlor/core';

const plain = (text: string): string =>
  folded(text).normalize('NFD').replace(/\p{M}/gu, '').replaceAll('_', ' ');

const wordsOf = (text: string): string[] => text.split(/[\s.…-]+/).filter(Boolean);

/** As a map shortens names: each part starts the next word, or is the initials of the rest. "N.Afr…", "W.US". */
function abbreviates(parts: readonly string[], words: readonly string[]): boolean {
  const initialsFrom = (index: number): string =>
    words
      .slice(index)
      .map(([initial]) => initial)
      .join('');
  return (
    parts.length > 0 &&
    parts.every(
      (part, index) => words.at(index)?.startsWith(part) === true || initialsFrom(index).startsWith(part),
    )
  );
}

/** The whole name first, then names that start with the query, those that hold it, and those that it is short for. */
export function matching(
  query: string,
  places: readonly number[],
  nameOf: (place: number) => string,
): number[] {
  const wanted = plain(query);
  const rankOf = (name: string): number =>
    [
      name === wanted,
      name.startsWith(wanted),
      name.includes(` ${wanted}`),
      name.includes(wanted),
      abbreviates(wordsOf(wanted), wordsOf(name)),
    ].indexOf(true);
  return places
    .map((place) => ({ place, rank: rankOf(plain(nameOf(place))) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ place }) => place);
}

import { distance } from 'fastest-levenshtein';
import { accept, refuse, type Result } from './result.ts';

const LONGEST_QUOTE = 60;

/** Drops what a terminal would obey instead of show: control characters and changes of direction. */
export const printable = (text: string): string =>
  text.replace(/[\t\r\n\u2028\u2029]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '');

/** A user's text, fit to stand inside a one-line message. */
export const quoted = (text: string): string =>
  `"${printable(text.slice(0, LONGEST_QUOTE))}${text.length > LONGEST_QUOTE ? '…' : ''}"`;

/** The form in which names are compared: letter case and the way accents are composed don't count. */
export const folded = (name: string): string => name.trim().normalize('NFC').toLowerCase();

/** "1 army", "2 armies". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const diceInWords = (count: number): string => counted(count, 'die', 'dice');

/** 1,000,000 in every locale. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** A share from 0 to 1, as "61%". */
export const percent = (share: number, decimals = 0): string => `${(100 * share).toFixed(decimals)}%`;

/** For what may or may not happen: "61%", "<1%" or ">99%", but never "0%" or "100%". */
export function hedgedPercent(chance: number, decimals = 0): string {
  const least = 1 / (100 * 10 ** decimals);
  if (chance < least) return `<${percent(least, decimals)}`;
  return chance > 1 - least ? `>${percent(1 - least, decimals)}` : percent(chance, decimals);
}

/** "a", "a or b", "a, b or c". */
export const listed = (items: readonly (string | number)[], last: 'and' | 'or' = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;

/** At most so many items, the last of which may stand for the rest: "a, b and 5 others". */
export function listedBriefly(items: readonly string[], most: number, last: 'and' | 'or' = 'and'): string {
  const shown = most - 1;
  return listed(
    items.length > most ? [...items.slice(0, shown), `${items.length - shown} others`] : items,
    last,
  );
}

/** The name that was most likely meant, if one is close enough. */
export function nearestName(typed: string, names: Iterable<string>): string | undefined {
  const wanted = folded(typed).slice(0, LONGEST_QUOTE);
  let nearest: string | undefined;
  let fewestEdits = Math.max(2, Math.floor(wanted.length / 3)) + 1;
  for (const name of names) {
    const candidate = folded(name);
    const edits = wanted.length > 2 && candidate.startsWith(wanted) ? 1 : distance(wanted, candidate);
    if (edits < fewestEdits && edits < candidate.length) [nearest, fewestEdits] = [name, edits];
  }
  return nearest;
}

/** ` Did you mean "x"?`, or nothing. */
export function didYouMean(typed: string, names: Iterable<string>): string {
  const nearest = nearestName(typed, names);
  return nearest === undefined ? '' : ` Did you mean ${quoted(nearest)}?`;
}

/** Finds a name in any letter case. `kind` is what the names are, such as "game". */
export function chooseName<Name extends string>(
  kind: string,
  typed: string,
  names: readonly Name[],
): Result<Name> {
  const name = names.find((candidate) => folded(candidate) === folded(typed));
  if (name !== undefined) return accept(name);
  return refuse(
    `There is no ${kind} ${quoted(typed)}.${didYouMean(typed, names)} Choose ${listed(names, 'or')}.`,
  );
}

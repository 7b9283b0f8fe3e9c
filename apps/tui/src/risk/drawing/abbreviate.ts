import { cut, glyphsOf, widthOf } from '../../canvas/index.ts';

/** First words that an initial can stand for. */
const QUALIFIER = /^(north|south|east|west|central|middle|great|new|upper|lower|saint)/i;

const initialOf = (word: string): string => glyphsOf(word).at(0)?.text ?? '';

/** A place's name in so many cells: "Western United States", "W.United States", "W.US". */
export function abbreviate(name: string, room: number): string {
  if (widthOf(name) <= room) return name;
  const plain = name.replaceAll('_', ' ').replace(/ ?\([^()]*\)/, '') || name;
  const [first, ...rest] = plain.split(/[ -]+/);
  const qualified = rest.length > 0 && QUALIFIER.test(first);
  const shortest = qualified ? `${initialOf(first)}.${rest.join(' ')}` : plain;
  const initials =
    qualified && rest.length > 1 ? [`${initialOf(first)}.${rest.map(initialOf).join('')}`] : [];
  return [plain, shortest, ...initials].find((form) => widthOf(form) <= room) ?? cut(shortest, room);
}

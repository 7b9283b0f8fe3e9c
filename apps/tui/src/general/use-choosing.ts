import { useDraft } from '@parlor/boards/hooks';
import { type Offer, withDigits } from '@parlor/boards/general';
import { clamp, folded } from '@parlor/core';
import { widthOf } from '../canvas/index.ts';
import { bind, type Bindings, erased, KEYS, keySet, stepOf, stepped } from '../stage/index.ts';
import type { ShownTable } from '../table/index.ts';

const FIND = keySet('/');
/** More choices than this can be searched. */
const FEW = 9;

/** A person's choices, as a grid that is filled row by row. */
export interface Choosing {
  /** Those that match `query`. */
  readonly offers: readonly Offer[];
  /** −1 until he has chosen, unless there is no choice: advice is the coach's. */
  readonly cursor: number;
  readonly columns: number;
  readonly cellWidth: number;
  /** Undefined unless he is typing. */
  readonly query: string | undefined;
  readonly keys: Bindings;
  readonly onText: ((character: string) => void) | undefined;
}

/** The offers whose labels have the words of the query in their order. Those that start so come first. */
function matching(offers: readonly Offer[], query: string): Offer[] {
  const words = folded(query).split(' ');
  const hasWords = ({ label }: Offer): boolean => {
    let from = 0;
    return words.every((word) => {
      const at = folded(label).indexOf(word, from);
      from = at + word.length;
      return at >= 0;
    });
  };
  const startsSo = ({ label }: Offer): number => Number(folded(label).startsWith(words[0]));
  return offers.filter(hasWords).sort((one, other) => startsSo(other) - startsSo(one));
}

export function useChoosing(table: ShownTable, all: readonly Offer[], width: number): Choosing {
  const [{ query, cursor: wanted }, change] = useDraft<{ query?: string; cursor: number }>(table.serial);
  const offers = query === undefined ? withDigits(all) : matching(all, query);
  const digits = offers.flatMap(({ digit }) => digit ?? []);
  const longest = all.reduce((most, { label }) => Math.max(most, widthOf(label)), 0);
  const cellWidth = Math.min(width, longest + (digits.length > 0 ? 6 : 2));
  const columns = Math.max(1, Math.floor(width / cellWidth));
  const suggested = table.suggested === undefined ? undefined : JSON.stringify(table.suggested);
  const hinted = suggested ? offers.findIndex(({ action }) => JSON.stringify(action) === suggested) : -1;
  const count = offers.length;
  const own = wanted === undefined && count > 1 ? -1 : clamp(wanted ?? 0, 0, count - 1);
  const cursor = hinted >= 0 ? hinted : own;
  const grid = { offers, cursor, columns, cellWidth, query };
  if (all.length === 0) return { ...grid, keys: [], onText: undefined };

  const move = (key: string): void => {
    const byRow = (key === 'up' || key === 'down') && count > columns;
    const step = stepOf(key);
    if (cursor < 0) return change({ cursor: 0 });
    change({ cursor: byRow ? clamp(cursor + step * columns, 0, count - 1) : stepped(cursor, step, count) });
  };
  const keys: Bindings = [
    count > 0 && cursor >= 0 && bind(KEYS.confirm, 'play', () => table.play(offers[cursor].action)),
    count > 1 && bind(KEYS.arrows, 'choose', move),
    digits.length > 0 &&
      bind(keySet([...new Set([digits[0], digits.at(-1)])].join('-'), ...digits), 'play at once', (key) =>
        table.play(offers[digits.indexOf(key)].action),
      ),
    count > 1 && bind(KEYS.ends, '', (key) => change({ cursor: key === 'home' ? 0 : count - 1 })),
    query === undefined && count > FEW && bind(FIND, 'find', () => change({ query: '', cursor: 0 })),
    query !== undefined && bind(KEYS.erase, '', () => change({ query: erased(query), cursor: 0 })),
    query !== undefined && bind(KEYS.back, 'show all', () => change({ query: undefined, cursor: 0 })),
  ];
  const onText = (character: string): void => change({ query: `${query}${character}`, cursor: 0 });
  return { ...grid, keys, onText: query === undefined ? undefined : onText };
}

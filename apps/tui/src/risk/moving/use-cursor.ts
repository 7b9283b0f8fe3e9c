import { legalPicks, matching, type Step } from '@parlor/boards/risk';
import { type Direction, nearestToward } from '@parlor/boards/risk/land';
import { range } from '@parlor/core';
import { useState } from 'react';
import { bind, type Bindings, erased, type KeyName, KEYS, stepOf, stepped } from '../../stage/index.ts';
import type { Layout } from '../drawing/index.ts';
import { RISK_KEYS } from '../keys.ts';
import type { Move } from './use-move.ts';

const ROAMING: readonly Step[] = ['watch', 'claim', 'opening', 'capital', 'place', 'source', 'target'];
const DIRECTIONS: readonly Direction[] = ['left', 'right', 'up', 'down'];
const LONGEST_QUERY = 40;

export interface Search {
  readonly query: string;
  readonly matches: readonly number[];
}

interface Cursor {
  readonly keys: Bindings;
  /** While a name is being typed. */
  readonly search?: Search;
  readonly onText?: (character: string) => void;
}

interface Typing {
  readonly query: string;
  /** Where the cursor goes back to. */
  readonly start: number | undefined;
  readonly situation: string;
}

function nextOf(places: readonly number[], cursor: number | undefined, key: KeyName): number | undefined {
  const index = places.findIndex((place) => place === cursor);
  return places.at(index < 0 ? 0 : stepped(index, stepOf(key), places.length)) ?? cursor;
}

/** Moving the cursor: by arrows, through the legal picks, and by name. `focus` is where the map looks now. */
export function useCursor(move: Move, layout: Layout | undefined, focus: number): Cursor {
  const { view, intent, options, change } = move;
  const { step, cursor, situation } = intent;
  const [typing, setTyping] = useState<Typing>();
  if (!ROAMING.includes(step)) return { keys: [] };
  const picks = legalPicks(intent, options);
  // Elsewhere the cursor may go anywhere, to look; but a target must be legal.
  const reach = step === 'target' ? picks : range(view.territories.length);

  if (typing?.situation === situation) {
    const matchesOf = (query: string): number[] =>
      matching(query, [...new Set([...picks, ...reach])], (place) => view.territories[place].name);
    const matches = matchesOf(typing.query);
    const type = (query: string): void => {
      setTyping({ ...typing, query: query.slice(0, LONGEST_QUERY) });
      change({ cursor: matchesOf(query).at(0) ?? typing.start });
    };
    const next = (key: KeyName): void => change({ cursor: nextOf(matches, cursor, key) });
    const cancel = (): void => {
      setTyping(undefined);
      change({ cursor: typing.start });
    };
    return {
      search: { query: typing.query, matches },
      onText: (character) => type(typing.query + character),
      keys: [
        bind(KEYS.confirm, 'go there', () => setTyping(undefined)),
        matches.length > 1 && bind(KEYS.upDown, 'another', next),
        bind(KEYS.next, '', next),
        bind(KEYS.erase, '', () => type(erased(typing.query))),
        bind(KEYS.back, 'cancel', cancel),
      ],
    };
  }

  const goToward = (key: KeyName): void => {
    const direction = DIRECTIONS.find((candidate) => candidate === key);
    const from = cursor ?? focus;
    if (layout && direction)
      change({ cursor: nearestToward(layout.anchors, from, direction, reach) ?? from });
  };
  return {
    keys: [
      reach.length > 1 && bind(KEYS.arrows, step === 'watch' ? 'look' : 'choose', goToward),
      picks.some((pick) => pick !== cursor) &&
        bind(KEYS.next, 'next', (key) => change({ cursor: nextOf(picks, cursor, key) })),
      step === 'watch' &&
        cursor !== undefined &&
        bind(KEYS.back, 'follow', () => change({ cursor: undefined })),
      bind(RISK_KEYS.find, 'find', () => setTyping({ query: '', start: cursor, situation })),
    ],
  };
}

import { clamp } from '@parlor/core';
import { useState } from 'react';
import { bind, type Bindings, KEYS, stepOf } from '../stage/index.ts';

const ROWS_A_KEY = 3;

interface Scroll {
  /** The first row in sight. */
  readonly top: number;
  readonly moreBelow: boolean;
  readonly keys: Bindings;
}

/** Scrolls `count` rows through a room that holds fewer. */
export function useScroll(count: number, room: number): Scroll {
  const [wanted, setWanted] = useState(0);
  const last = Math.max(0, count - room);
  const top = Math.min(wanted, last);
  const scroll = (key: string): void => setWanted(clamp(top + stepOf(key) * ROWS_A_KEY, 0, last));
  return { top, moreBelow: top < last, keys: [last > 0 && bind(KEYS.upDown, 'scroll', scroll)] };
}

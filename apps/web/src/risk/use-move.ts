import { currentIntent, type Intent, legalPicks, optionsOf, WATCHING } from '@parlor/boards/risk';
import { type Direction, nearestToward } from '@parlor/boards/risk/land';
import type { MapDrawing } from '@parlor/boards/risk/drawing';
import { atlasFor, type RiskTypes } from '@parlor/core/risk';
import { useEffect, useMemo, useState } from 'react';
import type { Table } from '../table/index.ts';
import { type Picking, released, suggestedBy, typedDigit } from './picking.ts';

export interface Move extends Picking {
  readonly table: Table<RiskTypes>;
  readonly change: (changes: Partial<Intent>) => void;
}

/** The move that a person at this device is making, if one is asked. */
export function useMove(table: Table<RiskTypes>): Move | undefined {
  const { view, terms, question, suggested } = table;
  const atlas = atlasFor(terms);
  const [stored, store] = useState(WATCHING);
  const [followed, setFollowed] = useState('');
  const options = useMemo(() => question && optionsOf(question, view, terms), [question, view, terms]);
  if (options === undefined) return undefined;

  const intent = currentIntent(stored, view, atlas, options);
  const picking = { view, atlas, options, intent };
  const change = (changes: Partial<Intent>): void => store({ ...intent, ...changes });
  const hint = suggested ? JSON.stringify([table.step, suggested]) : '';
  if (hint !== followed) {
    setFollowed(hint);
    change(suggested ? suggestedBy(picking, suggested) : {});
  } else if (intent !== stored) {
    // The next decision opens on what this one ends with, even if nothing is touched.
    store(intent);
  }
  return { ...picking, table, change };
}

/** A person at this device has attacked, and the dice are on their way. */
export function isOwnThrow({ view, seats, actor, showing }: Table<RiskTypes>): boolean {
  const { mine, bot } = seats[view.mover];
  const waitsForPerson =
    actor !== undefined && actor !== view.mover && !seats[actor].bot && showing === undefined;
  return (
    mine &&
    !bot &&
    ['attack', 'defend', 'move-in'].includes(view.phase) &&
    view.battle !== null &&
    !waitsForPerson
  );
}

const ARROWS = new Map<string, Direction>([
  ['ArrowLeft', 'left'],
  ['ArrowRight', 'right'],
  ['ArrowUp', 'up'],
  ['ArrowDown', 'down'],
]);

function keyed(
  move: Move,
  drawing: MapDrawing | undefined,
  key: string,
  inControl: boolean,
): Partial<Intent> | undefined {
  const { intent, options } = move;
  if (/^\d$/.test(key)) return typedDigit(move, key);
  if (key === 'Escape' && intent.step === 'target') return released(intent);
  if (key === 'Backspace') return { placements: intent.placements.slice(0, -1), typed: '' };
  const direction = ARROWS.get(key);
  const picks = legalPicks(intent, options);
  if (inControl || direction === undefined || drawing === undefined || picks.length === 0) return undefined;
  const spots = drawing.territories.map(({ anchor }) => ({ x: anchor.x, row: anchor.y / 2 }));
  const from = intent.cursor ?? picks[0];
  return { cursor: nearestToward(spots, from, direction, picks) ?? from, typed: '' };
}

/** Keys that pick. They work wherever the focus is, so that it can stay on the button that plays. */
export function useMoveKeys(move: Move | undefined, drawing: MapDrawing | undefined): void {
  useEffect(() => {
    if (move === undefined) return undefined;
    const listen = (event: KeyboardEvent): void => {
      const { target, key, ctrlKey, metaKey, altKey, defaultPrevented } = event;
      if (ctrlKey || metaKey || altKey || defaultPrevented) return;
      if (!(target instanceof Element) || target.closest('dialog')) return;
      const changes = keyed(move, drawing, key, target.matches('input, select, .scrolls'));
      if (changes === undefined) return;
      event.preventDefault();
      move.change(changes);
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [move, drawing]);
}

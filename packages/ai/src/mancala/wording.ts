import { counted, listed } from '@parlor/core';
import {
  ARCADE_TITLES,
  choicesAt,
  makeMove,
  type MancalaAction,
  type MancalaEvent,
  type MancalaView,
} from '@parlor/core/mancala';
import { withSign } from '../wording.ts';
import { leadOf, signOf } from './judge.ts';

/** Whole where it is whole, else to a tenth. */
export const showSize = (size: number): string => String(Math.round(10 * size) / 10);

export const showMargin = (margin: number): string => withSign(margin, showSize);

export function labelOf({ hole, powerUps = [] }: MancalaAction): string {
  const declared = powerUps.map((powerUp) => ARCADE_TITLES[powerUp]);
  return `hole ${hole}${declared.length > 0 ? ` with ${listed(declared)}` : ''}`;
}

/** Where the search for a chain of free moves stops, since with many stones there are millions. */
const MOST_CHAIN_MOVES = 5000;

/** The most that the mover can add to his lead before his turn ends, as far as a short search sees. */
function richestTurn(start: MancalaView): { readonly gain: number; readonly complete: boolean } {
  let [gain, tried] = [-Infinity, 0];
  const follow = (view: MancalaView): void => {
    for (const { action } of choicesAt(view)) {
      if (action.powerUps !== undefined || ++tried > MOST_CHAIN_MOVES) return;
      const next = makeMove(view, action);
      gain = Math.max(gain, signOf(start) * (leadOf(next) - leadOf(start)));
      if (next.freeMove) follow(next);
    }
  };
  follow(start);
  return { gain, complete: tried <= MOST_CHAIN_MOVES };
}

function deedOf(events: readonly MancalaEvent[]): string {
  const deeds = events.flatMap((event) => {
    if (event.type === 'capture') return [`captures ${event.stones}`];
    if (event.type !== 'move' || event.points === 0) return [];
    return [`banks ${event.points}${event.relays > 0 ? ` in ${counted(event.relays, 'relay')}` : ''}`];
  });
  return listed(deeds) || 'banks nothing';
}

/** What the move does and what it opens, if no special stone turns up. */
export function reasonFor(view: MancalaView, action: MancalaAction): string {
  const events: MancalaEvent[] = [];
  const next = makeMove(view, action, undefined, (event) => events.push(event));
  const deed = deedOf(events);
  if (next.toMove === null) {
    const [own, other] = view.toMove === 'south' ? next.points : [...next.points].reverse();
    return `${deed} and ends the game ${own}:${other}`;
  }
  const { gain, complete } = richestTurn(next);
  const most = `${complete ? '' : 'at least '}${gain}`;
  if (next.freeMove)
    return `${deed} and moves again${gain > 0 ? `, for ${complete ? 'up to ' : ''}${most} more` : ''}`;
  return `${deed}; the reply can gain ${gain > 0 ? most : 'nothing'}`;
}

import { counted, listed, range, type Seat } from '@parlor/core';
import {
  ARCADE_TITLES,
  type EventOf,
  type MancalaEvent,
  type MancalaTypes,
  type MancalaView,
  POWER_UPS,
  SIDES,
  SPECIAL_STONES,
} from '@parlor/core/mancala';
import type { Commentary } from '../commentary.ts';

/** What a special stone does to this move. */
export function specialEffect({ seat, stone, from, stones }: EventOf<'special-stone'>): string {
  switch (stone) {
    case 'half-hand':
      return `only ${counted(stones, 'stone is', 'stones are')} picked up`;
    case 'reverse':
      return 'this move runs clockwise';
    case 'switch-sides':
      return from.side === SIDES[seat]
        ? 'the hole opposite is empty, so nothing changes'
        : 'the hole opposite is sown instead';
  }
}

function tellMove(name: string, { hole, relays, stones, points, again }: EventOf<'move'>): string {
  const results = [
    relays > 0 && counted(relays, 'relay'),
    stones > 0 && `${stones} to the store${points === stones ? '' : ` for ${points} points`}`,
    again && 'moves again',
  ].filter(Boolean);
  return `${name} sows hole ${hole}${results.length > 0 ? ': ' : ''}${results.join(', ')}.`;
}

function tellEnd({ winner, points }: EventOf<'game-over'>, names: readonly string[]): string {
  if (winner === null) return `A draw, ${points.join(':')}.`;
  const [won, lost] = [points[winner], points[1 - winner]];
  return `${names[winner]} wins${won > lost ? ` ${won}:${lost}` : ''}.`;
}

function tellDeed(event: Exclude<MancalaEvent, { type: 'game-over' }>, name: string): string | undefined {
  switch (event.type) {
    case 'power-up':
      return `${name} declares ${ARCADE_TITLES[event.powerUp]}.`;
    case 'special-stone':
      return `${name} finds a special stone, ${ARCADE_TITLES[event.stone]}: ${specialEffect(event)}.`;
    case 'sow':
      return event.cause === 'continue-turn'
        ? `${name} reaches an empty hole, and sows on by Continue Turn.`
        : undefined;
    case 'move':
      return tellMove(name, event);
    case 'capture':
      return event.stones === 1
        ? `${name} captures the last stone, in hole ${event.hole}; the hole opposite is empty.`
        : `${name} captures ${event.stones} stones from hole ${event.hole} and the hole opposite.`;
    case 'sweep':
      return `${name} sweeps the last ${event.stones === 1 ? 'stone' : `${event.stones} stones`} into the store.`;
    case 'forfeit':
      return `${name} forfeits.`;
  }
}

export const mancalaCommentary: Commentary<MancalaTypes> = {
  tell: (event, { names }) => {
    if (event.type === 'game-over') return { text: tellEnd(event, names) };
    const text = tellDeed(event, names[event.seat]);
    return text === undefined ? undefined : { seat: event.seat, text };
  },
  countings: [
    {
      title: 'power-ups',
      names: POWER_UPS.map((powerUp) => ARCADE_TITLES[powerUp]),
      nameOf: (event) => (event.type === 'power-up' ? ARCADE_TITLES[event.powerUp] : undefined),
    },
    {
      title: 'special stones',
      names: SPECIAL_STONES.map((stone) => ARCADE_TITLES[stone]),
      nameOf: (event) => (event.type === 'special-stone' ? ARCADE_TITLES[event.stone] : undefined),
    },
  ],
};

const row = (label: string, cells: readonly number[]): string =>
  label.padEnd(7) + cells.map((cell) => String(cell).padStart(3)).join('');

/** From the seat's own side of the board: it sows to the right, and on along the top row to the left. */
export function mancalaPosition(view: MancalaView, seat: Seat): string[] {
  const held = view.powerUps[seat].map((powerUp) => ARCADE_TITLES[powerUp]);
  return [
    `${row('theirs', view[SIDES[1 - seat]].toReversed())}   points ${view.points[1 - seat]}`,
    `${row('yours', view[SIDES[seat]])}   points ${view.points[seat]}`,
    `${row(
      'hole',
      range(view.south.length).map((index) => index + 1),
    )}   you are ${SIDES[seat]}`,
    ...(held.length > 0 ? [`You hold ${listed(held)}.`] : []),
  ];
}

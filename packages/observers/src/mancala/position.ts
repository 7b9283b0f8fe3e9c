import { listed, range, type Seat } from '@parlor/core';
import { ARCADE_TITLES, type MancalaView, SIDES } from '@parlor/core/mancala';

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

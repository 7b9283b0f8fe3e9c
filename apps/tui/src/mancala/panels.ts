import { seatLetter } from '@parlor/boards/common';
import { pitOf, type Scene } from '@parlor/boards/mancala';
import { range, type Seat, sum } from '@parlor/core';
import { ARCADE_TITLES, type MancalaView, POWER_UPS, type PowerUp, SIDES } from '@parlor/core/mancala';
import type { Tally } from '@parlor/observers/mancala';
import {
  bar,
  type Canvas,
  COLOURS,
  cut,
  fit,
  highlighted,
  type Line,
  lineWidth,
  muted,
  paintHeading,
  seatChip,
  seriesColour,
  type Span,
  strong,
  tinted,
} from '../canvas/index.ts';

export interface Player {
  readonly seat: Seat;
  readonly name: string;
  readonly points: number;
  readonly moving: boolean;
  /** Undefined outside arcade. */
  readonly powerUps?: { readonly held: readonly PowerUp[]; readonly inForce: readonly PowerUp[] };
}

function powerUpChip(powerUp: PowerUp, { held, inForce }: NonNullable<Player['powerUps']>): Span {
  const title = ARCADE_TITLES[powerUp];
  if (inForce.includes(powerUp)) return highlighted(` ◆ ${title} `);
  return held.includes(powerUp) ? tinted(` ◇ ${title} `, COLOURS.accent) : muted(` × ${title} `);
}

/** A player's row, at his edge of the board. */
export function paintPlayer(canvas: Canvas, { seat, name, points, moving, powerUps }: Player): void {
  const hand = powerUps ? POWER_UPS.map((powerUp) => powerUpChip(powerUp, powerUps)) : [];
  const facts: Line = [
    strong(`  ${points}`, seriesColour(seat)),
    moving ? tinted('  ◂ to move', COLOURS.accent) : '',
  ];
  const room = canvas.width - lineWidth(hand) - 21;
  canvas.line(0, 0, [seatChip(seat), { text: ` ${cut(name, room)}`, bold: moving }, ...facts]);
  canvas.rightAligned(0, hand);
}

type Figure = readonly [label: string, key: keyof Tally];

const RELAYS: readonly Figure[] = [
  ['relays', 'relays'],
  ['most in a move', 'longestRelay'],
];
const FIGURES: Readonly<Record<MancalaView['mode'], readonly Figure[]>> = {
  traditional: RELAYS,
  arcade: [['special stones', 'specialStones'], ...RELAYS],
  kalah: [['stones captured', 'captured']],
};

/** The points, what is still to be won, and as many figures of the game so far as there is room for. */
export function paintRace(canvas: Canvas, scene: Scene, view: MancalaView, tallies: readonly Tally[]): void {
  const { stones, points } = scene;
  const total = sum([...view.south, ...view.north, ...view.stores]);
  const left = total - sum(SIDES.map((side) => stones[pitOf(scene, { side, hole: 'store' })]));
  const goal = Math.floor((sum(points) + left) / 2) + 1;
  const body = paintHeading(canvas, view.mode === 'arcade' ? 'Race' : `Race to ${goal}`);
  canvas.rightAligned(0, [muted(` ${left} in play`)]);
  const figures: Figure[] = [['free moves', 'freeMoves'], ...FIGURES[view.mode], ['moves', 'moves']];
  body.lines([
    ...points.map((own, seat): Line => [
      strong(`${seatLetter(seat)} `, seriesColour(seat)),
      ...bar(own / goal, body.width - 6, seriesColour(seat)),
      strong(fit(own, 4, 'right')),
    ]),
    ...(body.height > figures.length + 2 ? [[]] : []),
    ...figures.map(([label, key]): Line => [
      muted(fit(label, body.width - 12)),
      ...tallies.map((tally, seat) =>
        tinted(fit(`${seatLetter(seat)} ${fit(tally[key], 2, 'right')}`, 6, 'right'), seriesColour(seat)),
      ),
    ]),
  ]);
}

/** A column a move, the latest that fit: towards the side of the board whose player led after it. */
export function paintLeads(canvas: Canvas, leads: readonly number[], bottom: Seat): void {
  const body = paintHeading(canvas, 'Lead, move by move');
  const reach = (body.height - 1) >> 1;
  const shown = leads.slice(2 - body.width);
  const scale = Math.max(2 * reach, ...shown.map(Math.abs));
  body.put(2, reach, '┄'.repeat(body.width - 2), { colour: COLOURS.rule });
  for (const seat of [0, 1]) {
    const [step, half] = seat === bottom ? [1, '▀'] : [-1, '▄'];
    const colour = seriesColour(seat);
    body.put(0, reach + step, seatLetter(seat), { colour, bold: true });
    shown.forEach((lead, move) => {
      const halves = Math.max(0, Math.ceil(((seat === 0 ? lead : -lead) / scale) * 2 * reach));
      for (const row of range(halves / 2)) {
        body.set(2 + move, reach + step * (row + 1), 2 * row + 1 === halves ? half : '█', { colour });
      }
    });
  }
}

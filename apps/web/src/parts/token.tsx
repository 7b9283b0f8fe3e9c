import { seatLetter } from '@parlor/boards/common';
import type { Seat } from '@parlor/core';
import type { ReactNode } from 'react';
import { classes } from './buttons.tsx';

/** Circle, square, hexagon, shield, diamond, house, star, leaf, slant, arch, cup, cross. */
const SHAPES = [
  'M0-11.5a11.5 11.5 0 1 0 .01 0z',
  'M-7.5-10.3h15q2.8 0 2.8 2.8v15q0 2.8-2.8 2.8h-15q-2.8 0-2.8-2.8v-15q0-2.8 2.8-2.8z',
  'M-6.5-10.5h13L13 0 6.5 10.5h-13L-13 0z',
  'M-10.5-10h21V1Q10.5 8 0 13-10.5 8-10.5 1z',
  'M0-13.5 13.5 0 0 13.5-13.5 0z',
  'M0-13 11-4v14.5h-22V-4z',
  'M0-13.5 3.7-9h5.8v5.3L13.5 0l-4 3.7v5.8H3.7L0 13.5l-3.7-4h-5.8V3.7L-13.5 0l4-3.7V-9h5.8z',
  'M-11-11H1q10 0 10 10v12H-1q-10 0-10-10z',
  'M-7-10h20L7 10h-20z',
  'M-10.5 10.5V-1a10.5 10.5 0 0 1 21 0v11.5z',
  'M-13-10h26L7.5 10.5h-15z',
  'M-6-12H6v6h6V6H6v6H-6V6h-6V-6h6z',
];

/** A path round the origin that fits in 28 by 28. */
export const seatShape = (seat: Seat): string => SHAPES[seat % SHAPES.length];

/** The class that sets `--seat` to the seat's colour. */
export const seatClass = (seat: Seat): string => `s${seat % SHAPES.length}`;

interface TokenProps {
  readonly seat: Seat;
  /** Nobody sits there yet. */
  readonly open?: boolean;
  /** For screen readers, where no name stands beside it. */
  readonly label?: string;
}

/** A seat's colour, letter and shape. */
export function Token({ seat, open, label }: TokenProps): ReactNode {
  const named = label === undefined ? { 'aria-hidden': true } : { role: 'img', 'aria-label': label };
  return (
    <svg className={classes('token', seatClass(seat), open && 'open')} viewBox="-14 -14 28 28" {...named}>
      <path d={seatShape(seat)} />
      <text>{seatLetter(seat)}</text>
    </svg>
  );
}

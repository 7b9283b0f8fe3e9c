import { range } from '@parlor/core';
import { type ComponentProps, type ReactNode, useId } from 'react';
import { classes } from './buttons.tsx';

/** For each face, its pips' places on a grid of three by three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** `--die` sets its size and `--face` its colour. Face 0 is blank. */
export function Die({
  face,
  className,
  ...rest
}: { readonly face: number } & ComponentProps<'svg'>): ReactNode {
  return (
    <svg
      className={classes('die', className)}
      viewBox="0 0 60 60"
      role="img"
      aria-label={face === 0 ? 'not entered' : String(face)}
      {...rest}
    >
      <rect width="60" height="60" rx="13" />
      {PIPS[face].map((pip) => (
        <circle key={pip} cx={16 + (pip % 3) * 14} cy={16 + Math.floor(pip / 3) * 14} r="5.2" />
      ))}
    </svg>
  );
}

/** A dice cup, upside down. */
export function Cup(props: ComponentProps<'svg'>): ReactNode {
  const leather = useId();
  return (
    <svg viewBox="0 0 100 112" aria-hidden="true" {...props}>
      <linearGradient id={leather}>
        <stop stopColor="#9c3428" />
        <stop offset=".3" stopColor="#d0584a" />
        <stop offset="1" stopColor="#6c2019" />
      </linearGradient>
      <ellipse cx="52" cy="101" rx="47" ry="10" fill="#0004" />
      <path d="M23 11h54l14 85a41 10 0 0 1-82 0z" fill={`url(#${leather})`} />
      <ellipse cx="50" cy="11" rx="27" ry="6" fill="#de7364" />
      <path d="M11.5 86a39 9.5 0 0 0 77 0" fill="none" stroke="#f2cd6b" strokeWidth="3.5" />
      <path d="M22.5 24q27.5 11 55 0" fill="none" stroke="#f2cd6b" strokeDasharray="3 3" />
    </svg>
  );
}

const STONE_COLOURS = ['#f1e9d6', '#8fc3d9', '#e9a48f', '#a5d0ae', '#e6c77c'];

interface StonesProps {
  readonly count: number;
  readonly x: number;
  readonly y: number;
  /** A whole number from 0 that makes one heap differ from the next. */
  readonly variant: number;
  /** Stretches the heap across and down. */
  readonly stretch?: readonly [number, number];
}

/** A heap inside an SVG. It is a sunflower's spiral, so a stone that is added moves none of the others. */
export function Stones({ count, x, y, variant, stretch = [1, 1] }: StonesProps): ReactNode {
  return range(count).map((stone) => {
    const reach = count > 1 ? 10.2 * Math.sqrt(stone + 0.55) : 0;
    const turn = stone * 2.4 + variant;
    const cx = x + reach * Math.cos(turn) * stretch[0];
    const cy = y + reach * Math.sin(turn) * stretch[1];
    return (
      <g key={stone} className="stone">
        <circle cx={cx} cy={cy + 1.5} r="8" fill="#0005" />
        <circle cx={cx} cy={cy} r="8" fill={STONE_COLOURS[(stone + variant) % STONE_COLOURS.length]} />
        <circle cx={cx - 2.6} cy={cy - 2.8} r="2.2" fill="#fffa" />
      </g>
    );
  });
}

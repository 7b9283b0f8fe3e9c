import type { Seat } from '@parlor/core';
import type { GameReview, ReviewedDecision } from '@parlor/table/api';
import type { ReactNode } from 'react';
import { classes, seatClass } from '../parts/index.ts';

/** The drawing is stretched to its box, so its units are hundredths of that. */
const SIDE = 100;
/** More than a screen can tell apart. */
const MOST_POINTS = 600;

interface ChartProps {
  readonly review: GameReview;
  /** Its line is the strong one. */
  readonly seat: Seat;
  /** Moves to mark on that line, numbered from 1. */
  readonly marked: readonly ReviewedDecision[];
}

/** How each player stood, step by step. */
export function Chart({ review, seat, marked }: ChartProps): ReactNode {
  const { course, ticks, players, scale } = review;
  const values = ticks.map(({ value }) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const steps = Math.max(1, course[0].length - 1);
  const x = (step: number): number => (SIDE * step) / steps;
  const y = (value: number): number => (high === low ? SIDE / 2 : (SIDE * (high - value)) / (high - low));
  const stride = Math.ceil(steps / MOST_POINTS);
  const points = (line: readonly number[]): string =>
    line
      .flatMap((value, step) => (step % stride === 0 || step === steps ? `${x(step)},${y(value)}` : []))
      .join(' ');
  return (
    <div className="chart" role="img" aria-label={`Chart of ${players[seat]}'s ${scale} through the game`}>
      {ticks.map(({ value, text }, index) => (
        <small key={index} className="tick" style={{ top: `${y(value)}%` }}>
          <span>{text}</span>
        </small>
      ))}
      <svg viewBox={`0 0 ${SIDE} ${SIDE}`} preserveAspectRatio="none">
        {course.map(
          (line, other) =>
            other !== seat && <polyline key={other} className={seatClass(other)} points={points(line)} />,
        )}
        <polygon className={seatClass(seat)} points={`0,${SIDE} ${points(course[seat])} ${SIDE},${SIDE}`} />
        <polyline className={classes(seatClass(seat), 'chosen')} points={points(course[seat])} />
      </svg>
      {marked.map(({ step }, index) => (
        <b
          key={step}
          className="mark"
          style={{ left: `${x(step)}%`, top: `${y(course[seat][step])}%`, zIndex: marked.length - index }}
        >
          {index + 1}
        </b>
      ))}
    </div>
  );
}

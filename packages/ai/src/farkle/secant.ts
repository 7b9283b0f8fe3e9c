import { clamp } from '@parlor/core';

/** A guess is settled when it reproduces itself this closely. One more step then leaves less still. */
export const TOLERANCE = 1e-8;
const USUAL_SLOPE = 0.2;
const STEEPEST_SLOPE = 0.999;
/** Between closer guesses, rounding would swamp the slope. */
const LEAST_SPAN = 1e-13;

/**
 * A turn's value as a straight line in the value of its farkle, drawn through the last two trials. The truth is
 * piecewise straight, with the chance of a farkle as its slope, so a few trials find the right piece.
 */
export class Secant {
  private farkle = NaN;
  private value = NaN;

  constructor(public slope = USUAL_SLOPE) {}

  record(farkle: number, value: number): void {
    const span = farkle - this.farkle;
    if (Math.abs(span) > LEAST_SPAN) this.slope = clamp((value - this.value) / span, 0, STEEPEST_SLOPE);
    this.farkle = farkle;
    this.value = value;
  }

  at(farkle: number): number {
    return this.value + this.slope * (farkle - this.farkle);
  }
}

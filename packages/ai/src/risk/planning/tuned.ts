// Written by bench/tune-risk.ts.
import type { Calibration, Weights } from './weights.ts';

export const WEIGHTS: Weights = {
  land: 0.6,
  continent: 4,
  doors: 0.2,
  progress: 0.4,
  breaking: 3,
  card: 1,
  cardBase: 1.5,
  loot: 1.3,
  kill: 0.15,
  feeding: 0.4,
  spite: 1,
  failure: 2,
  tying: 0.1,
  nerve: 0.4,
  patience: 0.4,
  alarm: 0.8,
  front: 0.15,
  prospect: 0.03,
  openness: 0.01,
  mass: 0.15,
  guard: 0.3,
  garrison: 0.8,
};

export const CALIBRATION: Calibration = {
  base: 3,
  land: 0.7,
  bonus: 3,
  card: 1,
  stack: 0.2,
  tempo: 1,
  steepness: 3,
};

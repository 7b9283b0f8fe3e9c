// Written by bench/makers/tune-risk.ts.
import type { Calibration, Weights } from './weights.ts';

export const WEIGHTS: Weights = {
  land: 0.09847,
  continent: 1.699,
  doors: 0.5227,
  progress: 0.2395,
  breaking: 1.534,
  card: 0.9878,
  cardBase: 1.947,
  loot: 0.9527,
  kill: 0.1146,
  feeding: 0.3002,
  spite: 0.1937,
  failure: 3.277,
  tying: 0.04732,
  nerve: 0.2907,
  patience: 0.5285,
  alarm: 1.389,
  front: 0.2225,
  prospect: 0.01858,
  openness: 0.008074,
  mass: 0.1276,
  guard: 0.4007,
  garrison: 0.3158,
};

export const CALIBRATION: Calibration = {
  base: 1.774,
  land: 0.01457,
  bonus: 0.8607,
  card: 0.1137,
  stack: 0.04427,
  tempo: 2.103,
  steepness: 1.382,
  dominance: 14.43,
};

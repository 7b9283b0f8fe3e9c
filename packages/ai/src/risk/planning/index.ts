// Exported for the programs of bench/makers.
export { Commander, type Doctrine, type Leader } from './commander.ts';
export { chancesFrom, strengthsOf } from './evaluation.ts';
export { Field } from './field.ts';
export { Rollout } from './rollout.ts';
export { CALIBRATION, WEIGHTS } from './tuned.ts';
export type { Calibration, Weights } from './weights.ts';

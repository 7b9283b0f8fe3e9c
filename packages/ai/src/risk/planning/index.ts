// Exported for bench/makers/tune-risk.ts.
export { Commander } from './commander.ts';
export { chancesFrom, strengthsOf } from './evaluation.ts';
export { Field } from './field.ts';
export { Rollout } from './rollout.ts';
export { CALIBRATION, WEIGHTS } from './tuned.ts';
export type { Calibration, Weights } from './weights.ts';

export { type Bin, binsOf, roundNumber } from './distribution.ts';
export { checkSolitaire, planSimulation, type Simulation } from './plan.ts';
export { simulationTask } from './play-batch.ts';
export * from './runner.ts';
export { SOLITAIRE_IDS } from './solitaires.ts';
export type { SimulationSummary } from './tally.ts';
export * from './wording.ts';

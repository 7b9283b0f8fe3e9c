export { type Bin, binsOf, roundNumber } from './distribution.ts';
export { planSimulation, type Simulation } from './plan.ts';
export { simulationTask } from './play-batch.ts';
export * from './runner.ts';
export type { SimulationSummary } from './tally.ts';
export * from './wording.ts';

export * from './admission.ts';
export * from './author-reports.ts';
export { botsInFolder, type Entrants } from './folder.ts';
export * from './coach-reports.ts';

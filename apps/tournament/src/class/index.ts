export * from './admission.ts';
export * from './author-reports.ts';
export { USUAL_REPORTS_FOLDER } from './entry.ts';
export { botsInFolder, type Entrants } from './folder.ts';
export { runnerOf, wordsForPath } from './runners.ts';

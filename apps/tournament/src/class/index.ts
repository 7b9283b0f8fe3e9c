export * from './admission.ts';
export * from './author-reports.ts';
export { botsInFolder, type Entrants, PYTHON, USUAL_REPORTS_FOLDER } from './folder.ts';

export { Dojo, FEWEST_PLAYERS } from './dojo.ts';
export { dojoSummary, dojoText, leadersLine } from './report.ts';
export { MOST_PLAYERS } from './roster.ts';

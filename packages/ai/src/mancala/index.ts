import { mancala, type MancalaTypes } from '@parlor/core/mancala';
import type { BotKind } from '../bot-kind.ts';
import type { Expert } from '../expert.ts';
import { searchBot } from '../search/index.ts';
import { easy, greedy, hard, master, medium, randomBot } from './bots.ts';
import { mancalaCoach } from './coach.ts';
import { endingsTask } from './endings.ts';
import { mancalaPuzzler } from './puzzler.ts';
import { mancalaSolver, solveTask } from './solver.ts';

export { isExactDraw } from './book.ts';
export { endingsTable } from './endings.ts';
export { MOST_EXACT_STONES } from './reach.ts';
export { rowsWith } from './rows.ts';
export { solveStart } from './solver.ts';

const search = searchBot(mancala);

/** The weakest first, and then the bot that every game has. */
export const mancalaBots: readonly BotKind<MancalaTypes>[] = [
  randomBot,
  greedy,
  easy,
  medium,
  hard,
  master,
  search,
];

export const mancalaExpert: Expert<MancalaTypes> = {
  coach: mancalaCoach,
  solver: mancalaSolver,
  puzzler: mancalaPuzzler,
  tasks: [endingsTask, solveTask],
};

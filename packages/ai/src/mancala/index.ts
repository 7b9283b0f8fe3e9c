import { mancala, type MancalaTypes } from '@parlor/core/mancala';
import type { BotKind } from '../bot-kind.ts';
import type { Expert } from '../expert.ts';
import { searchBot } from '../search/index.ts';
import { easy, greedy, hard, master, medium, randomBot } from './bots.ts';
import { mancalaCoach } from './coach.ts';
import { endingsTask } from './endings.ts';
import { mancalaPuzzler } from './puzzler.ts';
import { mancalaSolver, solveTask } from './solver.ts';

// For the programs that make the books and the network.
export { isExactDraw } from './book.ts';
export { endingsFrom, endingsScope, endingsTable, solveEndings } from './endings.ts';
export { Kernel, NETWORK_WEIGHTS, searchMemory } from './kernel.ts';
export { bookKeyOf } from './opening.ts';
export { actionKeeping, finalMargin, perfectAction, sequelOf } from './perfect.ts';
export { Prover, UNLIMITED } from './prover.ts';
export { MOST_EXACT_STONES } from './reach.ts';
export { type Rows, rowsOf, rowsWith, stonesIn } from './rows.ts';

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

import type { MancalaTypes } from '@parlor/core/mancala';
import type { BotKind } from '../bot-kind.ts';
import type { Expert } from '../expert.ts';
import { mancalaCoach } from './coach.ts';
import { easy } from './easy.ts';
import { endingsTask } from './endings.ts';
import { greedy } from './greedy.ts';
import { hard } from './hard.ts';
import { master } from './master.ts';
import { medium } from './medium.ts';
import { randomBot } from './random.ts';
import { mancalaSolver, solveTask } from './solver.ts';

export { isExactDraw } from './book.ts';
export { endingsTable } from './endings.ts';
export { rowsWith } from './rows.ts';

/** The weakest first. */
export const mancalaBots: readonly BotKind<MancalaTypes>[] = [randomBot, greedy, easy, medium, hard, master];

export const mancalaExpert: Expert<MancalaTypes> = {
  coach: mancalaCoach,
  solver: mancalaSolver,
  tasks: [endingsTask, solveTask],
};

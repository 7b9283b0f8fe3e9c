import type { FarkleTypes } from '@parlor/core/farkle';
import type { BotKind } from '../bot-kind.ts';
import type { Expert } from '../expert.ts';
import { aggressive } from './aggressive.ts';
import { cautious } from './cautious.ts';
import { farkleCoach } from './coach.ts';
import { duelTask } from './duel-table.ts';
import { easy } from './easy.ts';
import { greedy } from './greedy.ts';
import { master } from './master.ts';
import { farkleOddsmaker } from './oddsmaker.ts';
import { randomBot } from './random.ts';
import { farkleSolver } from './solver.ts';

export const farkleBots: readonly BotKind<FarkleTypes>[] = [
  randomBot,
  easy,
  cautious,
  aggressive,
  greedy,
  master,
];

export const farkleExpert: Expert<FarkleTypes> = {
  coach: farkleCoach,
  solver: farkleSolver,
  oddsmaker: farkleOddsmaker,
  tasks: [duelTask],
};

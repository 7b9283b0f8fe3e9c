import { farkle, type FarkleTypes } from '@parlor/core/farkle';
import type { BotKind } from '../bot-kind.ts';
import type { Expert } from '../expert.ts';
import { searchBot } from '../search/index.ts';
import { aggressive, cautious, easy, greedy, master, randomBot } from './bots.ts';
import { farkleCoach } from './coach.ts';
import { duelTask } from './duel-table.ts';
import { farkleOddsmaker } from './oddsmaker.ts';
import { farklePuzzler } from './puzzler.ts';
import { farkleSolver } from './solver.ts';

const search = searchBot(farkle, () => ({
  isFarEnough: ({ view }, start) => view.turn > start.view.turn || view.mover !== start.view.mover,
}));

export const farkleBots: readonly BotKind<FarkleTypes>[] = [
  randomBot,
  easy,
  cautious,
  aggressive,
  greedy,
  master,
  search,
];

export const farkleExpert: Expert<FarkleTypes> = {
  coach: farkleCoach,
  solver: farkleSolver,
  puzzler: farklePuzzler,
  oddsmaker: farkleOddsmaker,
  tasks: [duelTask],
};

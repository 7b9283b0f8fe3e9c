import { yatzy, type YatzyTypes } from '@parlor/core/yatzy';
import type { BotKind } from '../bot-kind.ts';
import type { Expert } from '../expert.ts';
import { searchBot } from '../search/index.ts';
import { average, easy, greedy, hard, master, medium, randomBot } from './bots.ts';
import { yatzyCoach } from './coach.ts';
import { yatzyOddsmaker } from './oddsmaker.ts';
import { yatzyPuzzler } from './puzzler.ts';
import { yatzySolver } from './solver.ts';
import { winCoach } from './win-coach.ts';

const search = searchBot(yatzy, () => ({
  isFarEnough: ({ view }, start) => view.turn > start.view.turn || view.mover !== start.view.mover,
}));

export const yatzyBots: readonly BotKind<YatzyTypes>[] = [
  randomBot,
  easy,
  greedy,
  medium,
  hard,
  average,
  master,
  search,
];

export const yatzyExpert: Expert<YatzyTypes> = {
  coach: { ...yatzyCoach, againstRivals: winCoach },
  solver: yatzySolver,
  puzzler: yatzyPuzzler,
  oddsmaker: yatzyOddsmaker,
};

import type { YatzyTypes } from '@parlor/core/yatzy';
import type { BotKind } from '../bot-kind.ts';
import type { Expert } from '../expert.ts';
import { yatzyCoach } from './coach.ts';
import { greedy } from './greedy.ts';
import { master } from './master.ts';
import { yatzyOddsmaker } from './oddsmaker.ts';
import { prospectsTask } from './prospects-table.ts';
import { randomBot } from './random.ts';
import { yatzySolver } from './solver.ts';

export const yatzyBots: readonly BotKind<YatzyTypes>[] = [randomBot, greedy, master];

export const yatzyExpert: Expert<YatzyTypes> = {
  coach: yatzyCoach,
  solver: yatzySolver,
  oddsmaker: yatzyOddsmaker,
  tasks: [prospectsTask],
};

import type { MiaTypes } from '@parlor/core/mia';
import type { BotKind } from '../bot-kind.ts';
import type { Expert } from '../expert.ts';
import { bluffer, honest, randomBot, sceptic, search } from './bots.ts';
import { miaCoach } from './coach.ts';
import { equilibrium } from './equilibrium.ts';
import { master } from './master.ts';
import { miaSolver } from './solver.ts';

export const miaBots: readonly BotKind<MiaTypes>[] = [
  sceptic,
  bluffer,
  honest,
  randomBot,
  equilibrium,
  master,
  search,
];

export const miaExpert: Expert<MiaTypes> = {
  coach: miaCoach,
  solver: miaSolver,
};

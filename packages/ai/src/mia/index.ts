import type { MiaTypes } from '@parlor/core/mia';
import type { BotKind } from '../bot-kind.ts';
import type { Expert } from '../expert.ts';
import { bluffer } from './bluffer.ts';
import { miaCoach } from './coach.ts';
import { equilibrium } from './equilibrium.ts';
import { honest } from './honest.ts';
import { master } from './master.ts';
import { randomBot } from './random.ts';
import { sceptic } from './sceptic.ts';
import { search } from './search.ts';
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

import { pick, type Random, type Seat } from '@parlor/core';
import {
  choicesAt,
  makeMove,
  type MancalaAction,
  type MancalaTypes,
  type MancalaView,
} from '@parlor/core/mancala';
import type { BotKind } from '../bot-kind.ts';

/** Less than a point for both together, so a power-up is spent only when it gains something. */
const POWER_UP_COST = 0.25;

function richestMove(view: MancalaView, seat: Seat, random: Random): MancalaAction {
  let most = -Infinity;
  let richest: MancalaAction[] = [];
  for (const { action } of choicesAt(view)) {
    const gain = makeMove(view, action).points[seat] - POWER_UP_COST * (action.powerUps?.length ?? 0);
    if (gain > most) [most, richest] = [gain, []];
    if (gain === most) richest.push(action);
  }
  return pick(richest, random);
}

export const greedy: BotKind<MancalaTypes> = {
  name: 'greedy',
  summary: 'Takes the most stones that this one move can bring',
  create: (_, seat) => ({ decide: (view, random) => richestMove(view, seat, random) }),
};

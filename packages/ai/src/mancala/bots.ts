import { pick, type Random, type Seat } from '@parlor/core';
import {
  choicesAt,
  makeMove,
  type MancalaAction,
  type MancalaTypes,
  type MancalaView,
} from '@parlor/core/mancala';
import type { BotKind } from '../bot-kind.ts';
import { endingsFor, endingsFrom } from './endings.ts';
import { isLongOpening, openingAction } from './opening.ts';
import { proofSize } from './reach.ts';
import { movesInOrder, searchingBot } from './search.ts';
import { bestAction, type Effort } from './valuation.ts';

export const randomBot: BotKind<MancalaTypes> = {
  name: 'random',
  summary: 'Makes any legal move, each as likely',
  create: () => ({ decide: (view, random) => pick(choicesAt(view), random).action }),
};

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

export const easy: BotKind<MancalaTypes> = {
  name: 'easy',
  summary: 'Looks two moves ahead',
  create: () => searchingBot({ depth: 2, positions: Infinity, luckDepth: 0 }),
};

export const medium: BotKind<MancalaTypes> = {
  name: 'medium',
  summary: 'Looks four moves ahead, and allows for special stones',
  create: () => searchingBot({ depth: 4, positions: 20_000, luckDepth: 1 }),
};

export const hard: BotKind<MancalaTypes> = {
  name: 'hard',
  summary: 'Looks as far ahead as 50,000 positions take it',
  create: () => searchingBot({ depth: 40, positions: 50_000, luckDepth: 1 }),
};

const EFFORT: Effort = {
  relays: { proof: 400_000, lookahead: 500_000 },
  kalah: { proof: 100_000, lookahead: 100_000 },
  expectimax: 400_000,
};

export const master: BotKind<MancalaTypes> = {
  name: 'master',
  summary: 'Plays perfectly once it can solve the position, and searches till then',
  revision: 1,
  tables: endingsFor,
  create: ({ settings }, _, tables) => {
    const endings = endingsFrom(tables, settings);
    const effort = { ...EFFORT, solved: proofSize(settings) < Infinity };
    return {
      decide: (view, random) => {
        const actions = movesInOrder(view, random);
        return actions.length > 1 && isLongOpening(view, settings)
          ? openingAction(view, actions, settings, endings)
          : bestAction(view, actions, endings, effort);
      },
    };
  },
};

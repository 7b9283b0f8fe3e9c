import { sum } from '@parlor/core';
import {
  openingOf,
  outlookOf,
  type MancalaAction,
  type MancalaSettings,
  type MancalaTypes,
  type MancalaView,
} from '@parlor/core/mancala';
import { bestFirst } from '../choosing.ts';
import type { Advice, Coach, Evaluation } from '../coach.ts';
import type { SolverTables } from '../tables/index.ts';
import { inPoints } from '../wording.ts';
import { endingsFor, endingsFrom } from './endings.ts';
import type { Valuation } from './expectimax.ts';
import { leadOf, signOf } from './judge.ts';
import { luckOfStones } from './luck.ts';
import { actionsAt } from './moves.ts';
import { proofSize } from './reach.ts';
import { type Effort, valuesOf } from './valuation.ts';
import { labelOf, reasonFor, showMargin, showSize } from './wording.ts';

const EFFORT: Effort = {
  relays: { proof: 950_000, lookahead: 200_000 },
  kalah: { proof: 500_000, lookahead: 100_000 },
  expectimax: 500_000,
};

/** The coach values every move. In a game that takes longer to solve, a review would take minutes. */
const MOST_PROOF_SIZE = 1_000_000;

/** For one who will wait longer than a review can. */
interface Patience {
  readonly mostProofSize?: number;
  readonly onProgress?: (share: number) => void;
}

/** A review asks about each position twice running: how it stands, and then what its moves are worth. */
let latest: { readonly position: string; readonly valuation: Valuation } | undefined;

function valuationOf(
  view: MancalaView,
  settings: MancalaSettings,
  tables: SolverTables,
  { mostProofSize = MOST_PROOF_SIZE, onProgress }: Patience = {},
): Valuation {
  const solved = proofSize(settings) <= mostProofSize;
  const position = JSON.stringify([view, settings, solved]);
  if (latest?.position !== position) {
    const effort = { ...EFFORT, solved };
    const endings = endingsFrom(tables, settings);
    latest = { position, valuation: valuesOf(view, actionsAt(view), endings, effort, onProgress) };
  }
  return latest.valuation;
}

/** Every legal move, with the mover's final margin after it. */
export function adviceAt(
  view: MancalaView,
  settings: MancalaSettings,
  tables: SolverTables,
  patience?: Patience,
): Advice<MancalaAction> {
  const { values, exact } = valuationOf(view, settings, tables, patience);
  const options = actionsAt(view).map((action, index) => ({
    action,
    value: values[index],
    label: labelOf(action),
    reason: reasonFor(view, action),
  }));
  return { exact, options: options.sort(bestFirst) };
}

/** To forfeit is to give up every stone. */
function resultOf(view: MancalaView): number {
  if (view.forfeited === null) return leadOf(view);
  const all = sum([...view.south, ...view.north, ...view.points]);
  return view.forfeited === 'south' ? -all : all;
}

// Adding to 0 keeps a draw from being −0.
const bothSeats = (southern: number): number[] => [0 + southern, 0 - southern];

function standingAt(view: MancalaView, settings: MancalaSettings, tables: SolverTables): Evaluation {
  if (view.toMove === null) return { exact: true, values: bothSeats(resultOf(view)) };
  const { values, exact } = valuationOf(view, settings, tables);
  return { exact, values: bothSeats(signOf(view) * Math.max(...values)) };
}

export const mancalaCoach: Coach<MancalaTypes> = {
  scale: {
    name: 'final margin',
    show: showMargin,
    showChange: showSize,
    showCost: inPoints,
    blunder: 9,
    contested: true,
  },
  budget: 30,
  slipOf: (played, best, view) => {
    const [own, better] = [outlookOf(view, played), outlookOf(view, best)];
    if (better.captures > own.captures) return 'passing up a capture';
    if (better.after.freeMove && !own.after.freeMove) return 'passing up a free move';
    return better.points > own.points ? 'storing fewer stones' : 'missing what later moves bring';
  },
  luck: luckOfStones,
  tables: endingsFor,
  advise: ({ terms, view }, tables) => adviceAt(view, terms.settings, tables),
  opening: ({ settings, board }, tables) => standingAt(openingOf(settings, board), settings, tables),
  standing: ({ settings }, view, tables) => standingAt(view, settings, tables),
};

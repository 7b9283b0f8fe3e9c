import { randomUUID } from 'node:crypto';
import {
  type Advice,
  type Adviser,
  type BotKind,
  type Coach,
  type Evaluation,
  inPercentagePoints,
  type Puzzler,
  type Solver,
  type SolverTables,
  type SolverTableSpec,
  tableFrom,
  tableKey,
} from '@parlor/ai';
import {
  accept,
  type Game,
  grouped,
  hedgedPercent,
  percent,
  refuse,
  type Seat,
  type SettingValues,
  sum,
  type Terms,
} from '@parlor/core';
import { Failure, inlinePool } from '@parlor/platform';
import type { GameCode } from '../game-file.ts';
import { type FileTypes, labelOf } from '../game.ts';
import type { FileRules } from '../rules.ts';
import { Outcomes } from './outcomes.ts';
import { Solution } from './solution.ts';
import { solveTask } from './task.ts';
import { EVEN, TIE } from './values.ts';

const PROGRESS_MS = 100;

/** One choice under best play from then on. Values are the actor's, from −1 to 1. */
interface Move {
  readonly action: unknown;
  readonly value: number;
  readonly distance: number;
  /** What its luck can bring. */
  readonly outcomes: readonly { value: number; probability: number; state: unknown }[];
}

/** Best first. Of equal moves, one who leads takes the shortest way to the end, and one who trails the longest. */
function movesAt(rules: FileRules, solution: Solution, state: unknown, seat: Seat): Move[] {
  const luck = new Outcomes(rules);
  const moves = rules.choices(state).map((action): Move => {
    const outcomes: Move['outcomes'][number][] = [];
    let distance = Infinity;
    luck.forEach(
      'apply',
      (chance) => rules.apply(state, action, chance),
      (next, probability) => {
        const prospect = solution.at(next);
        outcomes.push({ value: seat === 0 ? prospect.value : -prospect.value, probability, state: next });
        distance = Math.min(distance, prospect.distance);
      },
    );
    const value = sum(outcomes.map((outcome) => outcome.value * outcome.probability));
    return { action, value, distance, outcomes };
  });
  moves.sort((one, other) => other.value - one.value);
  const { value: top } = moves[0];
  const best = moves.filter(({ value }) => value >= top - TIE);
  if (Math.abs(top) > EVEN) best.sort((one, other) => Math.sign(top) * (one.distance - other.distance));
  return [...best, ...moves.slice(best.length)];
}

/** A win is 1 and a draw ½. */
const shareOf = (value: number): number => (value + 1) / 2;

const shown = (value: number): string => percent(shareOf(value), 1);

function reasonFor(rules: FileRules, { value, outcomes }: Move, seat: Seat): string {
  const rising = outcomes.toSorted((one, other) => one.value - other.value);
  const [worst, best] = [rising[0].value, rising[rising.length - 1].value];
  if (best - worst > EVEN) {
    const often = (end: number): string =>
      hedgedPercent(sum(outcomes.map((own) => (Math.abs(own.value - end) <= EVEN ? own.probability : 0))));
    return `${often(worst)} of the time luck leaves you at ${shown(worst)}; ${often(best)} of the time at ${shown(best)}.`;
  }
  const next = rules.actor(outcomes[0].state, 2);
  if (value > 1 - EVEN)
    return next === undefined ? 'It wins the game.' : 'With best play it wins, whatever the reply.';
  if (value < EVEN - 1) return next === undefined ? 'It loses the game.' : 'Against best play it loses.';
  if (Math.abs(value) <= EVEN) return 'With best play the game is even. A draw counts as half a win.';
  return `It leaves you at ${shown(value)}, with ${next === seat ? 'you' : 'the other seat'} to move.`;
}

/** Why no terms let the game be solved, or undefined. */
export function whyUnsolvable({ hasSecrets, seats: [least, most] }: FileRules): string | undefined {
  if (hasSecrets) return 'only games with no secrets can be solved';
  return least > 2 || most < 2 ? 'only games for two seats can be solved' : undefined;
}

interface FileExpert {
  readonly solver: Solver<FileTypes>;
  readonly coach: Coach<FileTypes>;
  readonly adviser: Adviser<FileTypes>;
  readonly puzzler: Puzzler<FileTypes>;
  readonly master: BotKind<FileTypes>;
}

/** The solver of a game that can be solved, and the coach, the puzzles and the bot that read its table. */
export function expertOf(rules: FileRules, { title, source }: Game, code: GameCode | undefined): FileExpert {
  // An object's functions may depend on anything, so its tables are its own, and are not stored.
  const identity = source ?? randomUUID();
  const specOf = (settings: SettingValues): SolverTableSpec => ({
    key: tableKey('game-file-v1', [identity, rules.settings.fields.map(({ key }) => settings[key])]),
    title: `Solving ${title}`,
    transient: source === undefined,
    build: async ({ pool, progress }) => {
      const done = new Float64Array(new SharedArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
      const timer = setInterval(() => progress(done[0]), PROGRESS_MS);
      try {
        return await (code ? pool : inlinePool).run(solveTask, { rules, code, settings, done });
      } finally {
        clearInterval(timer);
      }
    },
  });
  const solutionFor = ({ settings }: Terms<FileTypes>, tables: SolverTables): Solution =>
    new Solution(tableFrom(tables, specOf(settings)));
  const forTwo =
    (who: string) =>
    ({ rights }: Terms<FileTypes>): string | undefined =>
      rights.length === 2 ? undefined : `${title} has ${who} only for two players, not for ${rights.length}.`;
  const evaluationOf = (value: number): Evaluation => ({ exact: true, values: [value, -value].map(shareOf) });
  const adviceAt = (solution: Solution, state: unknown, seat: Seat): Advice<unknown> => ({
    exact: true,
    options: movesAt(rules, solution, state, seat).map((move) => ({
      action: move.action,
      value: shareOf(move.value),
      label: labelOf(rules, move.action),
      reason: reasonFor(rules, move, seat),
    })),
  });
  const simpleBots = [...rules.botNames, 'random'];

  return {
    adviser: {
      settings: rules.settings,
      tables: (settings) => [specOf(settings)],
      valueName: 'chances to win',
      show: (share) => percent(share, 2),
      flags: [],
      examples: [],
      fromWords: () => refuse("A game file's position is its state, as JSON. Give it with --position FILE."),
      read: (state, settings) =>
        accept((tables) => {
          const solution = new Solution(tableFrom(tables, specOf(settings)));
          // The file's functions are only ever given states of its own making.
          if (!solution.has(state))
            throw new Failure(`No game of ${title} for two comes to this position under these settings.`);
          const seat = rules.actor(state, 2);
          if (seat === undefined) throw new Failure('The game is over in this position.');
          return adviceAt(solution, state, seat);
        }),
    },
    puzzler: {
      gap: 0.005_001,
      seats: 2,
      players: ['master', ...simpleBots],
      natural: simpleBots.slice(0, 1),
      lastResort: rules.botNames.length > 0 ? 'random' : undefined,
      ladder: simpleBots.slice(0, 1),
      positionOf: (view) => view,
    },
    solver: {
      measure: { name: "the first seat's share", even: 0.5 },
      table: (settings) => accept(specOf(settings)),
      report: (_, table) => {
        const { opening, stateCount: states } = new Solution(table);
        const value = shareOf(opening);
        return {
          json: { value, states },
          lines: [
            `With best play on both sides, the first seat's share is ${value.toFixed(6)}: a win is 1 and a draw ½.`,
            `${title} has ${grouped(states)} states for two seats.`,
          ],
        };
      },
    },
    master: {
      name: 'master',
      summary: 'Plays perfectly, in a game for two that is small enough to solve',
      checkTerms: forTwo('a master'),
      tables: (settings) => [specOf(settings)],
      create: (terms, seat, tables) => {
        const solution = solutionFor(terms, tables);
        return { decide: (view) => movesAt(rules, solution, view, seat)[0].action };
      },
    },
    coach: {
      scale: {
        name: 'chance to win',
        show: (share) => percent(share, 1),
        showChange: (size) => percent(size, 1),
        showCost: inPercentagePoints,
        blunder: 0.03,
        contested: true,
      },
      budget: 1000,
      checkTerms: forTwo('a coach'),
      tables: (settings) => [specOf(settings)],
      advise: ({ terms, seat, view }, tables) => adviceAt(solutionFor(terms, tables), view, seat),
      opening: (terms, tables) => evaluationOf(solutionFor(terms, tables).opening),
      standing: (terms, view, tables, outcome) =>
        evaluationOf(
          outcome ? outcome.places[1] - outcome.places[0] : solutionFor(terms, tables).at(view).value,
        ),
    },
  };
}

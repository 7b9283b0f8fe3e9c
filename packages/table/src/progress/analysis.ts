// What the coach makes of one stored game, for each person who played it.
import { coachFor, type Examined, type Verdict } from '@parlor/ai';
import { coachRefusal, type GameDefinition } from '@parlor/arena';
import { type CoachingDependencies, type Examination, examineRecord } from '@parlor/arena/coaching';
import {
  assignmentsOf,
  counted,
  houseRules,
  type Seat,
  spellSetting,
  sum,
  termsOf,
  winnerOf,
} from '@parlor/core';
import {
  type BestKind,
  type GameToReview,
  type Ledger,
  type SeatResult,
  type SeatReview,
} from '@parlor/persistence';
import { type ReadGame, readTask } from './tasks.ts';

/** A game with fewer can be faultless by chance. */
const LEAST_DECISIONS_FOR_A_BEST = 10;

export interface Analysis extends ReadGame {
  readonly game: GameDefinition;
  readonly stored: GameToReview;
  /** Undefined without a coach for these terms. */
  readonly examination: Examination | undefined;
}

export interface OwnMove extends Examined<unknown> {
  /** How many steps were taken before it. */
  readonly step: number;
  readonly verdict: Verdict<unknown>;
}

export async function analyse(
  game: GameDefinition,
  stored: GameToReview,
  dependencies: CoachingDependencies,
): Promise<Analysis | undefined> {
  const read = await dependencies.pool.run(readTask, {
    game,
    texts: stored.texts,
    outcome: stored.outcome,
  });
  if (read === undefined) return undefined;
  const { record } = read;
  const coached = coachRefusal(game, termsOf(record)) === undefined;
  return {
    game,
    stored,
    ...read,
    examination: coached ? await examineRecord(game, record, dependencies) : undefined,
  };
}

/** The moves that count: the seat had a choice, and made it without help. */
export const ownMoves = ({ stored, examination }: Analysis, seat: Seat): OwnMove[] =>
  examination?.review.decisions
    .filter((made) => made.seat === seat && stored.ownSteps.has(made.step))
    .map((verdict) => ({ ...examination.steps[verdict.step], step: verdict.step, verdict })) ?? [];

function seatReview(analysis: Analysis, seat: Seat): SeatReview | undefined {
  const review = analysis.examination?.review;
  if (review === undefined) return undefined;
  const moves = ownMoves(analysis, seat);
  return {
    decisions: moves.length,
    bestMoves: moves.filter(({ verdict }) => verdict.grade === 'best').length,
    cost: sum(moves.map(({ verdict }) => verdict.cost)),
    luck: review.accounts[seat].luck,
    exact: review.exact,
    slips: moves.flatMap(({ slip, verdict: { cost } }) => (slip === undefined ? [] : { kind: slip, cost })),
    blunders: moves.flatMap(({ step, verdict: { grade, cost, exact } }) =>
      grade === 'blunder' ? { step, cost, exact } : [],
    ),
  };
}

export const ledgerOf = ({ game, record }: Analysis): Ledger => ({
  game: game.name,
  againstRivals: game.coach && coachFor(game.coach, record.seats.length) !== game.coach,
});

/** All that makes one game's figures no match for another's. It is empty for the usual game. */
export function rulesOf({ game, record: { settings, board, seats, maxTurns } }: Analysis): string {
  const spelled = Object.entries(settings).map(([key, value]): [string, string] => [
    key,
    spellSetting(value),
  ]);
  const changed = assignmentsOf(houseRules(game.settings.fields, Object.fromEntries(spelled)));
  const seatsMatter = game.coach?.scale.contested !== false && seats.length !== 2;
  return [
    ...(game.maps ? [game.maps.nameOf(board)] : []),
    ...(seatsMatter ? [counted(seats.length, 'player')] : []),
    ...changed,
    ...(maxTurns === null ? [] : [`at most ${counted(maxTurns, game.turnUnit)}`]),
  ].join(', ');
}

/** A race to a goal is measured in turns, and any other game by its score. */
const mainBestOf = (game: GameDefinition): BestKind => (game.takesTurnLimit ? 'turns' : 'score');

export function seatResult(analysis: Analysis, seat: Seat): SeatResult {
  const { game, stored, record } = analysis;
  const { outcome } = stored;
  const review = seatReview(analysis, seat);
  const { againstRivals } = ledgerOf(analysis);
  // A game that someone left was not played out.
  if (!stored.unaided || record.steps.some((step) => !('action' in step)))
    return { review, againstRivals, entries: [] };
  const rules = rulesOf(analysis);
  const kind = mainBestOf(game);
  const won = winnerOf(outcome) === seat && !outcome.cutOff;
  const entries: SeatResult['entries'][number][] = [];
  if (kind === 'score') entries.push({ rules, kind, value: outcome.scores[seat] });
  else if (won) entries.push({ rules, kind, value: outcome.turns });
  if (review && review.decisions >= LEAST_DECISIONS_FOR_A_BEST)
    entries.push({ rules, kind: 'cost', value: review.cost / review.decisions });
  return { review, againstRivals, entries };
}

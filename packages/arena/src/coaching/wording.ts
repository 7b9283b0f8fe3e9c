import { type Coach, type Review, type Scale, withSign } from '@parlor/ai';
import { counted, grouped, percent, UNSEEN } from '@parlor/core';
import type { Assessment, CostlyMove } from './assessment.ts';

export const certainty = (exact: boolean): string => (exact ? 'exact' : 'estimates');

export const signed = (change: number, { showChange }: Scale): string => withSign(change, showChange);

/** Whether a cost is large enough to show as more than nothing. */
export const costsSomething = (cost: number, { showChange }: Scale): boolean =>
  showChange(cost) !== showChange(0);

const hasUnexplained = ({ accounts }: Review<unknown>, scale: Scale): boolean =>
  accounts.some(({ unexplained }) => costsSomething(Math.abs(unexplained), scale));

/** The columns that part luck from skill, and a row of cells a seat. The others' mistakes count only where they help. */
export function accountTable(
  review: Review<unknown>,
  scale: Scale,
): { headings: string[]; rows: string[][] } {
  const { contested, partial } = scale;
  const isOpen = hasUnexplained(review, scale);
  const columns = review.accounts.map((account, seat) => {
    const { start, luck, mistakes, gifts, unexplained, unseen = 0, result } = account;
    const own = review.decisions.filter((decision) => decision.seat === seat);
    const best = own.filter(({ grade }) => grade === 'best').length;
    return {
      start: scale.show(start),
      // Where nothing was entered there is no figure, which is not the same as a luck of 0.
      luck: partial && luck === 0 ? '–' : signed(luck, scale),
      mistakes: partial && own.length === 0 && mistakes === 0 ? '–' : signed(-mistakes, scale),
      ...(contested && { "others'": signed(gifts, scale) }),
      ...(isOpen && { unexplained: signed(unexplained, scale) }),
      ...(partial && { unseen: signed(unseen, scale) }),
      result: scale.show(result),
      [partial || isOpen ? 'best' : 'best moves']: `${best}/${own.length}`,
    };
  });
  return { headings: Object.keys(columns[0]), rows: columns.map((cells) => Object.values(cells)) };
}

/** What a reader must know of that table. */
export function accountNotes(review: Review<unknown>, scale: Scale): string[] {
  const source = review.exact
    ? 'what was won and lost by bluffs and guesses'
    : "what the coach's estimates leave over";
  return [
    ...(hasUnexplained(review, scale)
      ? [`Luck comes from the dice and cards alone. Unexplained is ${source}.`]
      : []),
    ...(scale.partial ? [UNSEEN] : []),
    ...(review.sampled ? ['The game is long, so the coach graded only a part of its decisions.'] : []),
  ];
}

function moveLines(move: CostlyMove, index: number, scale: Scale, command: string): string[] {
  const { game, id, position, played, best, cost, grade, exact } = move;
  const size = `${exact ? '' : 'an estimated '}${scale.showCost(cost)}`;
  return [
    '',
    `${index + 1}. Step ${id} of ${game.label} cost ${size}${grade === 'good' ? '' : `, a ${grade}`}.`,
    ...position.map((line) => `     ${line}`.trimEnd()),
    `   Played: ${played.label} (${scale.show(played.value)}); ${played.reason}`,
    `   Better: ${best.label} (${scale.show(best.value)}); ${best.reason}`,
    `   Ask again: ${command}`,
  ];
}

interface Telling {
  /** All the player's games, reviewed or not. */
  readonly played: number;
  /** One for each of the costliest moves, that asks for it again. */
  readonly commands: readonly string[];
  /** A sentence that sets the mean beside others'. */
  readonly comparison?: string;
}

export function assessmentLines(
  { games, decisions, outOf, meanCost, standardError, exact, grades, slips, costliest }: Assessment,
  { scale, blindSpot }: Coach,
  { played, commands, comparison }: Telling,
): string[] {
  if (meanCost === null)
    return ['The coach found no decision to review: its games ended before it had a choice.'];
  const isEstimate = !exact || decisions < outOf || games < played;
  const margin =
    standardError && (decisions < outOf || games < played)
      ? `, give or take ${scale.showCost(2 * standardError)}`
      : '';
  const where =
    games < played ? `${grouped(games)} of its ${grouped(played)} games` : `its ${counted(played, 'game')}`;
  return [
    `Mean cost a decision: ${scale.showCost(meanCost)}${isEstimate ? ` (an estimate${margin})` : ''}.`,
    ...(comparison ? [comparison] : []),
    `A move's cost is how far it lowers the ${scale.name}, against the coach's move. 0 is best.`,
    `The coach reviewed ${counted(decisions, 'decision')}${decisions < outOf ? ', drawn at random,' : ''} in ${where}. ${exact ? 'Its values are exact.' : 'Its values include estimates.'}`,
    `Best moves: ${percent(grades.best / decisions)}. Mistakes: ${grades.mistake}. Blunders: ${grades.blunder}. A blunder costs ${scale.showCost(scale.blunder)} or more, a mistake a third of that.`,
    ...(blindSpot ? [blindSpot] : []),
    ...(slips.length > 0 ? ['', 'Where the cost came from:'] : []),
    ...slips.map(
      ({ kind, moves, cost }) =>
        `${percent(cost / (meanCost * decisions)).padStart(6)}  ${kind} (${counted(moves, 'move')})`,
    ),
    '',
    costliest.length === 0
      ? 'None of these moves cost anything.'
      : `The costliest of these moves. In brackets is the ${scale.name} that a move leaves.`,
    ...costliest.flatMap((move, index) => moveLines(move, index, scale, commands[index])),
  ];
}

import { type GameTypes, listed, type Match, type Outcome, range, winnerOf } from '@parlor/core';
import type { ReactNode } from 'react';
import { cut, fit, type Line, muted, seatChip, strong, widthOf, wrap } from '../canvas/index.ts';
import type { Bindings } from '../stage/index.ts';
import { spellUnranked } from '../stored/index.ts';
import { Dialog } from '../widgets/index.ts';
import type { RankingStatus } from './autosave.ts';

const LONGEST_NAME = 28;
const TEXT_WIDTH = 66;
const MOST_FAULT_ROWS = 6;

interface ResultProps<T extends GameTypes> {
  readonly match: Match<T>;
  readonly outcome: Outcome;
  readonly standing: RankingStatus;
  readonly keys: Bindings;
}

function titleOf(outcome: Outcome, names: readonly string[]): string {
  if (names.length === 1) return `${names[0]} scores ${outcome.scores[0]}`;
  const winner = winnerOf(outcome);
  if (winner !== undefined) return `${names[winner]} ${outcome.cutOff ? 'is ahead at the limit' : 'wins'}`;
  const drawn = names.filter((_, seat) => outcome.places[seat] === 1);
  return `A draw${drawn.length > 2 ? '' : `: ${listed(drawn)}`}`;
}

function standingLines(standing: RankingStatus): string[] {
  if (standing === 'unstored') return [];
  if (standing === 'ranked') return ['It counts on the leaderboard.'];
  return [standing === 'guests' ? 'Not ranked: nobody played with a profile.' : spellUnranked(standing)];
}

export function Result<T extends GameTypes>({ match, outcome, standing, keys }: ResultProps<T>): ReactNode {
  const { places, scores, turns, cutOff } = outcome;
  const names = match.setup.seats.map(({ name }) => cut(name, LONGEST_NAME));
  const nameWidth = Math.max(12, ...names.map(widthOf));
  const ranking = range(names.length)
    .sort((one, other) => places[one] - places[other])
    .map((seat): Line => [
      muted(fit(`${places[seat]}.`, 4)),
      seatChip(seat),
      { text: ` ${fit(names[seat], nameWidth)}`, bold: places[seat] === 1 },
      strong(fit(scores[seat], 8, 'right')),
    ]);
  const heading: Line = [muted(fit(match.game.scoreUnit, nameWidth + 16, 'right'))];
  const ending = `${cutOff ? 'The limit ended it in' : 'Over in'} ${match.game.turnUnit} ${turns} · seed ${match.setup.seed}`;
  const faults = match.steps
    .flatMap((step) =>
      'fault' in step ? wrap(`${names[step.seat]} forfeited. ${step.fault}`, TEXT_WIDTH) : [],
    )
    .slice(0, MOST_FAULT_ROWS)
    .map((row): Line => [row]);
  return (
    <Dialog
      level="notice"
      title={titleOf(outcome, names)}
      lines={[
        heading,
        ...ranking,
        [],
        ...faults,
        ...[ending, ...standingLines(standing)].map((text) => [muted(text)]),
      ]}
      keys={keys}
    />
  );
}

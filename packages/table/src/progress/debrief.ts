// What the result screen tells a player of his game.
import { coachFor, type Scale } from '@parlor/ai';
import { costsSomething, signed } from '@parlor/arena/coaching';
import { capitalised, type Seat } from '@parlor/core';
import { spellRatingInFull } from '@parlor/core/ratings';
import { countUnreviewed, type Database, personalBests, ratingChange } from '@parlor/persistence';
import type { Pool } from '@parlor/platform';
import type { DebriefLine } from '../protocol/index.ts';
import { type Analysis, ledgerOf, type OwnMove, ownMoves, rulesOf } from './analysis.ts';
import { BEST_LABELS, bestText, gameOfLedger } from './report.ts';
import { nameTask } from './tasks.ts';

type Line = Omit<DebriefLine, 'seat'>;

interface Moment {
  readonly kind: 'best' | 'worst';
  readonly step: number;
  readonly deed: string;
}

function ratingLine(database: Database, { stored }: Analysis, seat: Seat): Line[] {
  const who = stored.profiles.get(seat);
  const rating = who && ratingChange(database, who, stored.gameId);
  if (rating === undefined) return [];
  const { change } = rating;
  const moved = change === 0 ? 'stays at' : `${change > 0 ? 'rose' : 'fell'} by ${Math.abs(change)} to`;
  return [{ kind: 'rating', text: `Your rating ${moved} ${spellRatingInFull(rating)}.` }];
}

function recordLines(database: Database, analysis: Analysis, seat: Seat): Line[] {
  const { stored } = analysis;
  const ledger = ledgerOf(analysis);
  const game = gameOfLedger(analysis.game, ledger);
  const who = stored.profiles.get(seat);
  // Until all its games are in, nobody knows a profile's best.
  if (who === undefined || countUnreviewed(database, who, game.name) > 0) return [];
  const rules = rulesOf(analysis);
  const exact = analysis.examination?.review.exact;
  const bests = personalBests(database, who, ledger).filter((best) => best.rules === rules);
  const lines = bests.flatMap(({ kind, value, number, runnerUp }): Line[] => {
    const [label, text] = [BEST_LABELS[kind].toLowerCase(), bestText(game, kind, value, exact)];
    if (number === stored.number && runnerUp !== null) {
      const before = bestText(game, kind, runnerUp);
      const was = kind === 'turns' ? before : before.split(' ')[0];
      return bestText(game, kind, value) === before
        ? []
        : [{ kind: 'record', text: `New record: your ${label}, ${text} (it was ${was}).` }];
    }
    if (kind !== 'score') return [];
    const first = number === stored.number;
    return [
      {
        kind: 'best-so-far',
        text: first ? `${text} is now your score to beat.` : `Your ${label} is ${text}.`,
      },
    ];
  });
  return lines.sort((one, other) => Number(other.kind === 'record') - Number(one.kind === 'record'));
}

function accountLine({ examination, usedLuck }: Analysis, seat: Seat, scale: Scale): Line[] {
  if (examination === undefined) return [];
  const { start, luck, mistakes } = examination.review.accounts[seat];
  const cost = costsSomething(mistakes, scale) ? scale.showChange(mistakes) : 'nothing';
  const parts = `moves cost ${cost}${usedLuck ? ` and luck gave ${signed(luck, scale)}` : ''}`;
  const estimates = examination.review.exact ? '' : ' (estimates)';
  const text = scale.contested
    ? `In ${scale.name}, your ${parts}${estimates}.`
    : `Best play averages ${scale.show(start)}. Your ${parts}${estimates}.`;
  return [{ kind: 'account', text }];
}

/** The worst moment does not give the better move away, since the review offers to try it again. */
async function momentLines(analysis: Analysis, seat: Seat, scale: Scale, pool: Pool): Promise<Line[]> {
  const moves = ownMoves(analysis, seat);
  const greatest = (size: (move: OwnMove) => number): OwnMove | undefined =>
    moves
      .filter((move) => costsSomething(size(move), scale))
      .sort((one, other) => size(other) - size(one))
      .at(0);
  const course = analysis.examination?.review.course[seat] ?? [];
  const moment = (
    kind: 'best' | 'worst',
    sizeOf: (move: OwnMove) => number,
    say: (size: string) => string,
  ): Moment | undefined => {
    const move = greatest(sizeOf);
    if (move === undefined) return undefined;
    const size = (move.verdict.exact ? '' : 'about ') + scale.showChange(sizeOf(move));
    return { kind, step: move.step, deed: `${move.verdict.played.label}, ${say(size)}` };
  };
  const found = ({ verdict, lead = 0 }: OwnMove): number => (verdict.grade === 'best' ? lead : 0);
  const rise = ({ step, verdict, luck }: OwnMove): number =>
    analysis.usedLuck ? Math.max(0, luck?.[seat] ?? course[step + 1] - course[step] + verdict.cost) : 0;
  const moments = [
    moment('best', found, (size) => `${size} better than any other move`) ??
      moment('best', rise, (size) => `after which luck lifted you by ${size}`),
    moment(
      'worst',
      ({ verdict }) => verdict.cost,
      (size) => `which cost ${size}`,
    ),
  ].filter((told) => told !== undefined);
  const { game, record } = analysis;
  const names = await pool.run(nameTask, {
    game,
    record,
    moves: moments.map(({ step }) => ({ step, seat })),
  });
  return moments.map(({ kind, deed }, index) => ({
    kind,
    text: `${capitalised(kind)} moment: ${names[index]}: ${deed}.`,
  }));
}

/** The weightiest line first. The game's review must have been stored. */
export async function debriefOf(
  database: Database,
  analysis: Analysis,
  seat: Seat,
  pool: Pool,
): Promise<DebriefLine[]> {
  const { coach } = analysis.game;
  const scale = coach && coachFor(coach, analysis.record.seats.length).scale;
  const lines = [...ratingLine(database, analysis, seat), ...recordLines(database, analysis, seat)];
  if (scale)
    lines.push(...accountLine(analysis, seat, scale), ...(await momentLines(analysis, seat, scale, pool)));
  return lines.map((line) => ({ seat, ...line }));
}

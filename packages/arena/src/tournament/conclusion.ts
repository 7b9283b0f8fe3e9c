import { listed } from '@parlor/core';
import { ELO_LIMIT, type SprtState } from '../statistics/index.ts';
import { isAmongCopies, type Run } from './run.ts';
import type { SeatShare, Standing, Summary } from './summary.ts';
import { spellElo, spellEloInterval, spellShare, spellShareInterval } from './wording.ts';

const MOST_NAMES = 4;

function namesOf(standings: readonly Standing[], last: 'and' | 'or'): string {
  const names = standings.map(({ player }) => player);
  const shown = MOST_NAMES - 1;
  return listed(
    names.length > MOST_NAMES ? [...names.slice(0, shown), `${names.length - shown} others`] : names,
    last,
  );
}

function ofTest({ players }: Run, { verdict, elo0, elo1 }: SprtState): string {
  const [candidate, baseline] = players.map(({ name }) => name);
  if (verdict === 'H1')
    return `${candidate} passes the test: its lead over ${baseline} is more than ${elo0} Elo (H1).`;
  if (verdict === 'H0')
    return `${candidate} fails the test: its lead over ${baseline} is less than ${elo1} Elo (H0).`;
  return `It is too early to tell whether ${candidate} leads ${baseline} by ${elo0} or by ${elo1} Elo.`;
}

/** Two ratings that average 0 are each half of the gap between them. */
function leadInElo({ elo, eloInterval: [low, high] }: Standing): string {
  const limit = 2 * ELO_LIMIT;
  return `${spellElo(2 * elo, limit)} Elo (${spellEloInterval([2 * low, 2 * high], limit)})`;
}

function ofFirstSeat({ seats }: Run, { share, shareInterval }: SeatShare): string {
  const [low, high] = shareInterval;
  const even = 1 / seats;
  const figure = `seat 1 has ${spellShare(share)} of the wins (${spellShareInterval(shareInterval)})`;
  if (low > even) return `Moving first is an advantage: ${figure}.`;
  if (high < even) return `Moving first is a handicap: ${figure}.`;
  return `It is too early to tell whether moving first matters: ${figure}.`;
}

/** A player is called better than another only when their intervals lie apart. */
export function conclusionOf(
  run: Run,
  { standings, bySeat, sprt }: Pick<Summary, 'standings' | 'bySeat' | 'sprt'>,
): string {
  if (sprt) return ofTest(run, sprt);
  const [leader, ...others] = standings;
  if (leader.games === 0) return 'No game has been played.';
  if (standings.every(({ wins, losses }) => wins + losses === 0)) return 'Every game was drawn.';
  if (isAmongCopies(run)) return ofFirstSeat(run, bySeat[0]);
  const beaten = others.filter(({ shareInterval }) => shareInterval[1] < leader.shareInterval[0]);
  const close = others.filter((other) => !beaten.includes(other));
  if (close.length === 0) {
    return others.length === 1
      ? `${leader.player} is better than ${others[0].player}: ${leadInElo(leader)}.`
      : `${leader.player} is better than every other player.`;
  }
  const doubt = `It is too early to tell whether ${namesOf([leader, ...close], 'or')} is ${close.length === 1 ? 'better' : 'best'}.`;
  if (beaten.length > 0) return `${leader.player} is better than ${namesOf(beaten, 'and')}. ${doubt}`;
  return leader.shareInterval[0] > 1 / run.seats
    ? `${leader.player} leads, and wins more than an even share. ${doubt}`
    : doubt;
}

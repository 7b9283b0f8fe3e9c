import { counted, grouped, listed, listedBriefly, sum } from '@parlor/core';
import { isAmongCopies, type Run } from '../runs/index.ts';
import { ELO_LIMIT, intervalAmong, type SprtState } from '../statistics/index.ts';
import type { BotShare, SeatShare, Standing, Summary } from './summary.ts';
import { FEW_GAMES, MOST_DISTINCT_GAMES } from './variety.ts';
import { spellElo, spellEloInterval, spellShare, spellShareInterval } from './wording.ts';

const MOST_NAMES = 4;

type Results = Pick<
  Summary,
  'games' | 'distinctGames' | 'repeatedGames' | 'standings' | 'rated' | 'byBot' | 'bySeat' | 'sprt'
> & { readonly opponents?: readonly Forfeits[] };

type Forfeits = Pick<Standing, 'player' | 'games' | 'faults'>;

function namesOf(bots: readonly Pick<BotShare, 'player'>[], last: 'and' | 'or'): string {
  const names = bots.map(({ player }) => player);
  return listedBriefly(names, MOST_NAMES, last);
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

/** How far the only other bot is behind. Copies have no rating together, so their lead is told as a share. */
function leadOf({ standings, rated, byBot }: Results): string {
  if (standings.length === 2 && rated) return leadInElo(standings[0]);
  const { player, share, shareInterval, par } = byBot.find(({ seats }) => seats === 1) ?? byBot[0];
  return `${player} has ${spellShare(share)} of the wins (${spellShareInterval(shareInterval)}), where ${spellShare(par)} is even`;
}

/** A bot is called better than another only when their intervals lie apart, each taken beside its par. */
function ofBots(results: Results): string {
  const [leader, ...others] = results.byBot;
  const bots = results.byBot.length;
  const least = intervalAmong(bots, leader)[0] / leader.par;
  const beaten = others.filter((other) => intervalAmong(bots, other)[1] / other.par < least);
  const close = others.filter((other) => !beaten.includes(other));
  if (close.length === 0) {
    return others.length === 1
      ? `${leader.player} is better than ${others[0].player}: ${leadOf(results)}.`
      : `${leader.player} is better than every other player.`;
  }
  const doubt = `It is too early to tell whether ${namesOf([leader, ...close], 'or')} is ${close.length === 1 ? 'better' : 'best'}.`;
  if (beaten.length > 0) return `${leader.player} is better than ${namesOf(beaten, 'and')}. ${doubt}`;
  return least > 1 ? `${leader.player} leads, and wins more than an even share. ${doubt}` : doubt;
}

/** Entries never met, so none is called better than another: only its results against these opponents can be. */
function ofGauntlet({ byBot: [leader, ...others], opponents = [] }: Results): string {
  const { player, share, shareInterval } = leader;
  const lead = `Against ${namesOf(opponents, 'and')}, ${player} has ${spellShare(share)} of the wins (${spellShareInterval(shareInterval)})`;
  if (others.length === 0) return `${lead}.`;
  const bots = others.length + 1;
  const [least] = intervalAmong(bots, leader);
  const close = others.filter((other) => intervalAmong(bots, other)[1] >= least);
  if (close.length === 0) return `${lead}, and does better than every other entry.`;
  return `${lead}. It is too early to tell whether ${namesOf([leader, ...close], 'or')} does ${close.length === 1 ? 'better' : 'best'}.`;
}

function ofPlay(run: Run, results: Results): string {
  if (results.sprt) return ofTest(run, results.sprt);
  if (results.standings.every(({ wins, losses }) => wins + losses === 0)) return 'Every game was drawn.';
  if (run.opponents) return ofGauntlet(results);
  return isAmongCopies(run) ? ofFirstSeat(run, results.bySeat[0]) : ofBots(results);
}

/** The setting that would make the games differ, if the game has one. */
export function remedyFor({ game, settings }: Run): string {
  const field = game.settings.fields.find(
    ({ key, offered }) => offered.includes('random') && settings[key] !== 'random',
  );
  return field
    ? `Add --set ${field.key}=random to vary them.`
    : 'Only luck in the set-up or in a bot can vary them.';
}

/** Those who forfeited, the worst first. */
function forfeitsIn(standings: readonly Forfeits[]): string {
  const faulty = standings.filter(({ faults }) => faults > 0).sort((one, other) => other.faults - one.faults);
  const shown = faulty.slice(0, faulty.length > MOST_NAMES ? MOST_NAMES - 1 : MOST_NAMES);
  const told = shown.map(
    ({ player, faults, games }) => `${player} forfeited ${grouped(faults)} of ${grouped(games)} games`,
  );
  return listed(
    faulty.length > shown.length ? [...told, `${faulty.length - shown.length} others forfeited some`] : told,
  );
}

/** Whether forfeits make up half of the games, or can account for the whole lead in a duel. */
function decidedByForfeits({ standings, games, opponents = [] }: Results): boolean {
  if (2 * sum([...standings, ...opponents].map(({ faults }) => faults)) >= games) return true;
  if (opponents.length > 0) return false;
  const [leader, runnerUp] = standings;
  const lead = leader.wins - runnerUp.wins;
  // A game that is given away counts twice: as a loss for one, and as a win for the other.
  return standings.length === 2 && lead > 0 && 2 * runnerUp.faults >= lead;
}

/** What the games show, and no more. */
export function conclusionOf(run: Run, results: Results): string {
  const { games, distinctGames, repeatedGames, standings, opponents = [] } = results;
  if (games === 0) return 'No game has been played.';
  const forfeits = forfeitsIn([...standings, ...opponents]);
  if (forfeits && decidedByForfeits(results))
    return `Forfeits decided it: ${forfeits}. These games do not show who plays better.`;
  const notes = forfeits ? [`Forfeits count as losses: ${forfeits}.`] : [];
  if (repeatedGames > 0 && distinctGames < FEW_GAMES) {
    const few = `No verdict: the ${grouped(games)} games were only ${counted(distinctGames, 'different game')}, since they use no luck or too little.`;
    return [few, remedyFor(run), ...notes].join(' ');
  }
  if (2 * repeatedGames >= games) {
    const different =
      distinctGames < MOST_DISTINCT_GAMES
        ? `Only ${distinctGames} of the games differ`
        : 'Most games repeat earlier ones';
    notes.push(`${different}, and repeats do not narrow the intervals.`, remedyFor(run));
  }
  return [ofPlay(run, results), ...notes].join(' ');
}

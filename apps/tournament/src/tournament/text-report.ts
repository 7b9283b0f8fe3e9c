import { spellGames } from '@parlor/arena/simulation';
import type { Share } from '@parlor/arena/statistics';
import {
  gridOf,
  hasCopies,
  lengthLine,
  whyUnrated,
  spellScores,
  spellElo,
  spellEloInterval,
  spellShare,
  spellShareInterval,
  type Summary,
  winnerOrDraw,
} from '@parlor/arena/tournament';
import { counted, type Game, grouped, listed, range } from '@parlor/core';
import { type Alignment } from '@parlor/platform';
import { inColumns } from '@parlor/platform/width';
import { paragraphs, variantTitle } from '../text.ts';

/** Tables with a column a player get too wide beyond this. The JSON has them all. */
const MOST_PLAYER_COLUMNS = 8;

/** The first column names the row, and the others hold figures. */
const figures = (rows: readonly (readonly string[])[]): string[] =>
  inColumns(
    rows,
    rows[0].map((_, column): Alignment => (column === 0 ? 'left' : 'right')),
  );

const shareCell = (share: Share | undefined): string => (share?.games ? spellShare(share.share) : '-');

function heading({ maps, players, gamesEach, maxTurns }: Summary): string[] {
  return [
    `M: ${maps.join(', ') || 'none'}`,
    `P: ${players.join(', ')}`,
    `G: ${gamesEach}`,
    `D: ${maxTurns ?? 'none'}`,
  ];
}

function grid(summary: Summary, game: Game): string[] {
  const rows = gridOf(summary);
  if (rows === undefined) return [];
  return inColumns([
    ['', ...range(summary.gamesEach).map((index) => `Game ${index + 1}`)],
    ...rows.map(({ label, games }) => [label || game.title, ...games.map(winnerOrDraw)]),
  ]);
}

function standings(summary: Summary): string[] {
  const { standings: rows, rated } = summary;
  const faulty = rows.some(({ faults }) => faults > 0);
  const table = figures([
    [
      'Standings',
      'won',
      'drawn',
      'lost',
      ...(faulty ? ['faults'] : []),
      'share',
      '95% interval',
      ...(rated ? ['Elo', '95% interval'] : []),
    ],
    ...rows.map((row) => [
      row.player,
      ...[row.wins, row.draws, row.losses, ...(faulty ? [row.faults] : [])].map(grouped),
      shareCell(row),
      spellShareInterval(row.shareInterval),
      ...(rated ? [spellElo(row.elo), spellEloInterval(row.eloInterval)] : []),
    ]),
  ]);
  return rated ? table : [...table, whyUnrated(summary)];
}

function scores(summary: Summary, game: Game): string[] {
  const played = summary.standings.filter(({ games }) => games > 0);
  return figures([
    ['Scores', `mean ${game.scoreUnit}`, 'margin over the best other', '95% interval'],
    ...played.map((row) => [row.player, ...spellScores(summary, row)]),
  ]);
}

const length = ({ turns, cutOff }: Summary, game: Game): string[] => [lengthLine(game, turns, cutOff)];

function byBot(summary: Summary): string[] {
  if (!hasCopies(summary)) return [];
  return figures([
    ['Copies together', 'seats', 'share', '95% interval', 'even share'],
    ...summary.byBot.map((row) => [
      row.player,
      String(row.seats),
      shareCell(row),
      spellShareInterval(row.shareInterval),
      spellShare(row.par),
    ]),
  ]);
}

const notEntered = ({ leftOut = [] }: Summary): string[] =>
  leftOut.length > 0 ? [`Left out: ${listed(leftOut.map(({ player }) => player))}.`] : [];

function headToHead(summary: Summary): string[] {
  const ranked = summary.standings.map(({ player }) => player);
  const { gauntlet: opponents = ranked } = summary;
  // Against one opponent, the standings say it all.
  if (opponents.length === (summary.gauntlet ? 1 : 2) || opponents.length > MOST_PLAYER_COLUMNS) return [];
  const cell = (player: string, opponent: string): string =>
    shareCell(summary.headToHead.find((pair) => pair.player === player && pair.opponent === opponent));
  return figures([
    ['Finished ahead of', ...opponents],
    ...ranked.map((player) => [player, ...opponents.map((opponent) => cell(player, opponent))]),
  ]);
}

function byMap({ byMap: rows, standings: ranked }: Summary): string[] {
  if (rows.length < 2 || ranked.length > MOST_PLAYER_COLUMNS) return [];
  return figures([
    ['By map', ...ranked.map(({ player }) => player)],
    ...rows.map(({ map, shares }) => [
      map,
      ...ranked.map(({ player }) => shareCell(shares.find((share) => share.player === player))),
    ]),
  ]);
}

function bySeat({ bySeat: rows, seats, repeatedGames, gauntlet }: Summary): string[] {
  if (gauntlet) return [];
  const even = 1 / seats;
  const remark = ({ shareInterval: [low, high] }: Share): string =>
    repeatedGames > 0 ? '' : low > even ? 'an advantage' : high < even ? 'a handicap' : '';
  return inColumns(
    [
      ['By seat', 'share', '95% interval'],
      ...rows.map((row) => [
        `seat ${row.seat}`,
        shareCell(row),
        spellShareInterval(row.shareInterval),
        remark(row),
      ]),
    ],
    ['left', 'right', 'right'],
  );
}

function closing(summary: Summary, game: Game): string[] {
  const { games, scheduled, finished, blocks, tables, seats, settings, seed, sprt, conclusion } = summary;
  const played = spellGames(games);
  const facts = [
    variantTitle(game, settings),
    finished ? played : `stopped after ${played} of ${grouped(scheduled)}`,
    `${grouped(blocks)} whole ${blocks === 1 ? 'block' : 'blocks'}`,
    ...(tables > 1 ? [`${counted(tables, 'table')} of ${seats}`] : []),
    `seed ${seed}`,
  ];
  const test =
    sprt &&
    `SPRT ${sprt.elo0},${sprt.elo1}: LLR ${sprt.llr.toFixed(2)}; the bounds are ${sprt.bounds.map((bound) => bound.toFixed(2)).join(' for H0 and ')} for H1.`;
  return [conclusion, ...(test ? [test] : []), `${facts.join(', ')}.`];
}

export function textReport(game: Game, summary: Summary): string[] {
  const results =
    summary.games > 0 ? [grid, standings, byBot, notEntered, headToHead, byMap, bySeat, scores, length] : [];
  return paragraphs([heading, ...results, closing].map((section) => section(summary, game)));
}

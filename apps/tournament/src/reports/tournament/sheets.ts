import type { Length, Share } from '@parlor/arena/statistics';
import { hasCopies, type Summary, whyUnrated } from '@parlor/arena/tournament';
import type { Game } from '@parlor/core';
import { shellLine } from '../command.ts';
import { spelledSettings } from '../page.ts';
import { type Cell, intervalCells, type Sheet } from '../subject.ts';

const SHARE_HEADINGS = ['games', 'share', 'share low', 'share high'];
const FORMATS = {
  share: '0.0%',
  'share low': '0.0%',
  'share high': '0.0%',
  'even share': '0.0%',
  elo: '0',
  'elo low': '0',
  'elo high': '0',
  'mean score': '0.00',
  margin: '0.00',
  'margin low': '0.00',
  'margin high': '0.00',
};

const shareCells = ({ games, share, shareInterval }: Share): Cell[] => [games, share, ...shareInterval];

const sheet = (name: string, headings: readonly string[], rows: Sheet['rows']): Sheet => ({
  name,
  rows: [headings, ...rows],
  formats: FORMATS,
});

const lengthSheet = ({ turnUnit }: Game, { mean, meanInterval, median, max }: Length): Sheet => ({
  name: 'Length',
  rows: [
    ['unit', 'mean', 'mean low', 'mean high', 'median', 'max'],
    [`${turnUnit}s`, mean, ...intervalCells(meanInterval), median, max],
  ],
  formats: { mean: '0.00', 'mean low': '0.00', 'mean high': '0.00' },
});

function runSheet(game: Game, summary: Summary, command: readonly string[]): Sheet {
  const { conclusion, settings, games, blocks, seed, sprt } = summary;
  return sheet(
    'Run',
    ['fact', 'value'],
    [
      ['conclusion', conclusion],
      ['game', game.name],
      ['settings', spelledSettings(game, settings).join(' ')],
      ['games', games],
      ['whole blocks', blocks],
      ['drawn games', summary.draws],
      ['games ended by the limit', summary.cutOff],
      ['different games, up to 1,000', summary.distinctGames],
      ...(summary.rated ? [] : [['ratings', whyUnrated(summary)]]),
      ['seed', String(seed)],
      ...(sprt
        ? [
            ['log-likelihood ratio', sprt.llr],
            ['verdict', sprt.verdict],
          ]
        : []),
      ['command', shellLine(command)],
    ],
  );
}

/** One record a row, which is what filters and pivot tables want. */
export function tournamentSheets(game: Game, summary: Summary, command: readonly string[]): Sheet[] {
  const { standings, headToHead, byMap, leftOut = [] } = summary;
  const { bySeat, overTime } = summary.gauntlet ? { bySeat: [], overTime: [] } : summary;
  return [
    sheet(
      'Standings',
      [
        'player',
        ...SHARE_HEADINGS,
        'wins',
        'draws',
        'losses',
        'faults',
        'elo',
        'elo low',
        'elo high',
        'mean score',
        'margin',
        'margin low',
        'margin high',
      ],
      standings.map((row) => [
        row.player,
        ...shareCells(row),
        row.wins,
        row.draws,
        row.losses,
        row.faults,
        ...(summary.rated ? [row.elo, ...row.eloInterval] : [null, null, null]),
        row.meanScore,
        row.margin,
        ...intervalCells(row.marginInterval),
      ]),
    ),
    sheet(
      'Copies together',
      ['bot', 'seats', ...SHARE_HEADINGS, 'even share'],
      (hasCopies(summary) ? summary.byBot : []).map((row) => [
        row.player,
        row.seats,
        ...shareCells(row),
        row.par,
      ]),
    ),
    sheet(
      'Left out',
      ['player', 'reason'],
      leftOut.map(({ player, reason }) => [player, reason]),
    ),
    sheet(
      'Head to head',
      ['player', 'opponent', ...SHARE_HEADINGS],
      headToHead.map((row) => [row.player, row.opponent, ...shareCells(row)]),
    ),
    sheet(
      'By map',
      ['map', 'player', ...SHARE_HEADINGS],
      byMap.flatMap(({ map, shares }) => shares.map((row) => [map, row.player, ...shareCells(row)])),
    ),
    sheet(
      'By seat',
      ['seat', ...SHARE_HEADINGS],
      bySeat.map((row) => [row.seat, ...shareCells(row)]),
    ),
    sheet(
      'Over time',
      ['after game', 'player', ...SHARE_HEADINGS],
      overTime.flatMap(({ games, shares }) => shares.map((row) => [games, row.player, ...shareCells(row)])),
    ),
    lengthSheet(game, summary.turns),
    runSheet(game, summary, command),
  ].filter(({ rows }) => rows.length > 1);
}

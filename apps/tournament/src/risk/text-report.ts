import { type Balance, CORRELATION, MEANING_OF_EARLY, VERDICTS } from '@parlor/arena/risk';
import { spellGames } from '@parlor/arena/simulation';
import type { Share } from '@parlor/arena/statistics';
import { lengthLine, spellShare, spellShareInterval } from '@parlor/arena/tournament';
import { type Game, grouped } from '@parlor/core';
import { inColumns } from '@parlor/platform/width';
import { paragraphs, variantTitle } from '../text.ts';

const shareCells = (share: Share | null): string[] =>
  share ? [spellShare(share.share), spellShareInterval(share.shareInterval)] : ['-', '-'];

const bySeat = ({ bySeat: rows }: Balance): string[] =>
  inColumns(
    [['By seat', 'share', '95% interval'], ...rows.map((row) => [`seat ${row.seat}`, ...shareCells(row)])],
    ['left', 'right', 'right'],
  );

const shapes = ({ continents }: Balance): string[] =>
  inColumns(
    [
      ['Continent', 'value', 'territories', 'on a border', 'borders', 'held early', '95% interval'],
      ...continents.map((row) => [
        row.name,
        ...[row.value, row.territories, row.borderTerritories, row.borders].map(grouped),
        ...shareCells(row.heldEarly),
      ]),
    ],
    ['left', 'right', 'right', 'right', 'right', 'right', 'right'],
  );

const holders = ({ continents, seats }: Balance): string[] =>
  inColumns(
    [
      ['Early holder of', 'games', 'wins', '95% interval', `even is ${spellShare(1 / seats)}`],
      ...continents.map(({ name, holderWins, verdict }) => [
        name,
        grouped(holderWins?.games ?? 0),
        ...shareCells(holderWins),
        VERDICTS[verdict],
      ]),
    ],
    ['left', 'right', 'right', 'right', 'left'],
  );

export function balanceText(game: Game, balance: Balance): string[] {
  const { map, seats, games, scheduled, finished, settings, seed, conclusion } = balance;
  const played = finished ? spellGames(games) : `stopped after ${spellGames(games)} of ${grouped(scheduled)}`;
  const closing = [
    conclusion,
    `${variantTitle(game, settings)} on ${map}, ${seats} hard bots, ${played}, seed ${seed}.`,
  ];
  if (games === 0) return closing;
  return paragraphs([
    bySeat(balance),
    [lengthLine(game, balance.turns, balance.draws)],
    shapes(balance),
    holders(balance),
    [MEANING_OF_EARLY, CORRELATION],
    closing,
  ]);
}

import { range } from '@parlor/core';
import { groupAt } from '../runs/index.ts';
import type { GameResult, Summary } from './summary.ts';

const MOST_COLUMNS = 12;
const MOST_ROWS = 120;

interface GridRow {
  /** The map, and the table if there are several. */
  readonly label: string;
  /** Those played so far, of `gamesEach`. */
  readonly games: readonly GameResult[];
}

/** A row for each map and table; undefined when there are too many games to show, and in a gauntlet. */
export function gridOf({
  maps,
  players,
  seats,
  tables,
  gamesEach,
  results,
  gauntlet,
}: Summary): GridRow[] | undefined {
  const rows = Math.max(1, maps.length) * tables;
  if (results === undefined || gauntlet || gamesEach > MOST_COLUMNS || rows > MOST_ROWS) return undefined;
  return range(rows).map((row) => {
    const map = maps.at(Math.floor(row / tables)) ?? null;
    const group = groupAt(players.length, seats, row % tables).map((player) => players[player]);
    return {
      label: [map, tables > 1 && group.join(' v ')].filter(Boolean).join(': '),
      games: results.filter((game) => game.map === map && game.players.every((name) => group.includes(name))),
    };
  });
}

export const winnerOrDraw = ({ winner }: GameResult): string => winner ?? 'Draw';

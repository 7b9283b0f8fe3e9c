import { type Balance, type BalanceGame, CORRELATION, MEANING_OF_EARLY, VERDICTS } from '@parlor/arena/risk';
import type { PlayedGame, Run } from '@parlor/arena/runs';
import type { Share } from '@parlor/arena/statistics';
import { lengthLine } from '@parlor/arena/tournament';
import type { Game } from '@parlor/core';
import type { RiskMap } from '@parlor/core/risk';
import { shellLine, termsWords } from '../reports/command.ts';
import type { Cell, Sheet, Subject } from '../reports/subject.ts';
import { balancePage } from './page.ts';

const withInterval = (heading: string): string[] => [heading, `${heading}, low`, `${heading}, high`];

const shareCells = (share: Share | null): Cell[] =>
  share ? [share.share, ...share.shareInterval] : [null, null, null];

const inPerCent = (headings: readonly string[]): Sheet['formats'] =>
  Object.fromEntries(headings.map((heading) => [heading, '0.0%']));

function sheetsOf(game: Game, balance: Balance, command: readonly string[]): Sheet[] {
  const ofContinents = ['held early', 'holder wins'].flatMap(withInterval);
  return [
    {
      name: 'Continents',
      rows: [
        ['continent', 'value', 'territories', 'on a border', 'borders', ...ofContinents, 'verdict'],
        ...balance.continents.map((row) => [
          ...[row.name, row.value, row.territories, row.borderTerritories, row.borders],
          ...[row.heldEarly, row.holderWins].flatMap(shareCells),
          VERDICTS[row.verdict],
        ]),
      ],
      formats: inPerCent(ofContinents),
    },
    {
      name: 'Seats',
      rows: [
        ['seat', ...withInterval('share')],
        ...balance.bySeat.map((row) => [row.seat, ...shareCells(row)]),
      ],
      formats: inPerCent(withInterval('share')),
    },
    {
      name: 'Summary',
      rows: [
        ['map', balance.map],
        ['conclusion', balance.conclusion],
        ['length', lengthLine(game, balance.turns, balance.draws)],
        ['held early', MEANING_OF_EARLY],
        ['holder wins', CORRELATION],
        ['command', shellLine(command)],
      ],
      forReading: true,
    },
  ];
}

/** Seats count from 1 here. */
function rowOf(
  { continents }: RiskMap,
  { number, seed, turns, winner, players, firstHolds }: BalanceGame,
): {
  readonly game: number;
  readonly seed: number;
  readonly turns: number;
  readonly winner: number | null;
  readonly firstHolds: readonly { continent: string; seat: number | null; turn: number | null }[];
} {
  return {
    game: number,
    seed,
    turns,
    winner: winner === null ? null : players.indexOf(winner) + 1,
    firstHolds: firstHolds.map((hold, index) => ({
      continent: continents[index].name,
      seat: hold && hold.seat + 1,
      turn: hold && hold.turn,
    })),
  };
}

/** `typed` is the map as the command line named it. */
export function balanceSubject(
  run: Run,
  map: RiskMap,
  typed: string,
): Subject<PlayedGame<BalanceGame>, Balance> {
  const command = [
    ...['parlor', 'map', 'balance', typed, '--seats', String(run.seats), '--games', String(run.gamesEach)],
    ...termsWords(run),
  ];
  return {
    rowCount: run.gamesEach,
    columns: [
      ...['game', 'seed', 'turns', 'winner'],
      ...map.continents.flatMap(({ name }) => [`first holder of ${name}`, `first turn of ${name}`]),
    ],
    cellsOf: ({ result }) => {
      const { game, seed, turns, winner, firstHolds } = rowOf(map, result);
      return [game, String(seed), turns, winner, ...firstHolds.flatMap(({ seat, turn }) => [seat, turn])];
    },
    isComplete: ({ finished }) => finished,
    json: { key: 'results', itemOf: ({ result }) => rowOf(map, result) },
    workbook: {
      rowSheet: 'Games',
      preface: [],
      opensOn: 'summary',
      otherSheets: (balance) => sheetsOf(run.game, balance, command),
    },
    pageOf: (balance) => balancePage(run.game, map, balance, command),
  };
}

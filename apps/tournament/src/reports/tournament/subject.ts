import { gameWord } from '@parlor/arena';
import { type PlayedGame, type Run, Schedule } from '@parlor/arena/runs';
import type { GameResult, Summary } from '@parlor/arena/tournament';
import { range } from '@parlor/core';
import { termsWords } from '../command.ts';
import type { Cell, Subject } from '../subject.ts';
import { tournamentPage } from './page.ts';
import { tournamentSheets } from './sheets.ts';

/** `maps` are the files and folders as they were typed, which a run doesn't keep. */
function commandOf(run: Run, maps: readonly string[]): string[] {
  const { game, players, gamesEach, seats, independent, sprt } = run;
  return [
    ...['parlor', 'tournament', gameWord(game), '--players', players.map(({ player }) => player).join()],
    ...(maps.length > 0 ? ['--maps', maps.join()] : []),
    ...['--games', String(gamesEach)],
    ...(seats < players.length ? ['--seats', String(seats)] : []),
    ...(independent ? ['--independent'] : []),
    ...(sprt ? ['--sprt', `${sprt.elo0},${sprt.elo1}`] : []),
    ...termsWords(run),
  ];
}

function cellsOf({ result }: PlayedGame<GameResult>): Cell[] {
  const { number, map, winner, turns, cutOff, seed, players, scores, places, faults } = result;
  const bySeat = players.flatMap((player, seat) => [
    player,
    scores[seat],
    places[seat],
    Number(faults.includes(player)),
  ]);
  return [number, map, winner, turns, Number(cutOff), String(seed), ...bySeat];
}

export function tournamentSubject(
  run: Run,
  maps: readonly string[] = run.maps.map(({ name }) => name),
  botWords: readonly string[] = [],
): Subject<PlayedGame<GameResult>, Summary> {
  const command = [...commandOf(run, maps), ...botWords];
  const seatColumns = range(run.seats).flatMap((seat) =>
    ['player', 'score', 'place', 'fault'].map((what) => `${what}-${seat + 1}`),
  );
  return {
    rowCount: new Schedule(run).games,
    columns: ['game', 'map', 'winner', 'turns', 'cut-off', 'seed', ...seatColumns],
    cellsOf,
    isComplete: ({ finished }) => finished,
    json: { key: 'results', itemOf: ({ result }) => result },
    workbook: {
      rowSheet: 'Games',
      preface: [],
      opensOn: 'summary',
      otherSheets: (summary) => tournamentSheets(run.game, summary, command),
    },
    pageOf: (summary, draw) => tournamentPage(run, summary, command, draw),
  };
}

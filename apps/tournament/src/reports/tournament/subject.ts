import { gameWord, outsideNameOf } from '@parlor/arena';
import { type PlayedGame, type Run, Schedule } from '@parlor/arena/runs';
import type { GameResult, Summary } from '@parlor/arena/tournament';
import { range } from '@parlor/core';
import { gradebookOf } from '../../class/gradebook.ts';
import { studentsOf } from '../../class/student.ts';
import type { OutputOptions } from '../../stored/index.ts';
import { termsWords } from '../command.ts';
import type { Cell, Subject } from '../subject.ts';
import { tournamentPage } from './page.ts';
import { tournamentSheets } from './sheets.ts';

/** `maps` are the files and folders as they were typed, which a run doesn't keep. */
function commandOf(run: Run, maps: readonly string[], entered: readonly string[] = []): string[] {
  const { game, players, gamesEach, seats, independent, sprt, opponents = 0 } = run;
  const names = players.map(outsideNameOf);
  const entries = names.slice(0, names.length - opponents);
  // --bots adds a class's bots after those that are listed.
  const listed =
    entries.slice(-entered.length).join() === entered.join() ? entries.slice(0, -entered.length) : entries;
  return [
    ...['parlor', 'tournament', gameWord(game)],
    ...(listed.length > 0 ? ['--players', listed.join()] : []),
    ...(opponents > 0 ? ['--gauntlet', names.slice(-opponents).join()] : []),
    ...(maps.length > 0 ? ['--maps', maps.join()] : []),
    ...['--games', String(gamesEach)],
    ...(seats < players.length || opponents > 0 || entered.length > 0 ? ['--seats', String(seats)] : []),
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
  const margins = scores.map(
    (score, seat) => score - Math.max(...scores.filter((_, other) => other !== seat)),
  );
  return [number, map, winner, turns, Number(cutOff), String(seed), ...bySeat, ...margins];
}

export function tournamentSubject(
  run: Run,
  maps: readonly string[] = run.maps.map(({ name }) => name),
  botWords: readonly string[] = [],
  ofClass?: OutputOptions['ofClass'],
): Subject<PlayedGame<GameResult>, Summary> {
  const command = [...commandOf(run, maps, ofClass?.entered), ...botWords];
  const seatColumns = range(run.seats).flatMap((seat) =>
    ['player', 'score', 'place', 'fault'].map((what) => `${what}-${seat + 1}`),
  );
  return {
    rowCount: new Schedule(run).games,
    columns: [
      'game',
      'map',
      'winner',
      'turns',
      'cut-off',
      'seed',
      ...seatColumns,
      ...range(run.seats).map((seat) => `margin-${seat + 1}`),
    ],
    cellsOf,
    isComplete: ({ finished }) => finished,
    json: { key: 'results', itemOf: ({ result }) => result },
    workbook: {
      rowSheet: 'Games',
      preface: [],
      opensOn: 'summary',
      firstSheet: ofClass && ((summary) => gradebookOf(studentsOf(ofClass), summary)),
      otherSheets: (summary) => tournamentSheets(run.game, summary, command),
    },
    pageOf: (summary, draw) => tournamentPage(run, summary, command, draw),
  };
}

// Games a second of the referee's loop with nothing round it: `bare-loop GAME BOT,BOT`.
import { botFor, lineUp, required } from '@parlor/arena';
import {
  chooseGame,
  drawBoard,
  type GameId,
  GAMES,
  Match,
  parseSettings,
  playOut,
  type TypesOf,
} from '@parlor/core';

const WARM_UP_MS = 1000;
const TIMED_MS = 5000;

function gamesASecond<K extends GameId>(game: K, players: readonly string[], milliseconds: number): number {
  const settings = required(parseSettings<TypesOf[K]['settings']>(GAMES[game].settings, []));
  const seats = lineUp(
    game,
    players.map((player) => ({ player })),
  );
  const end = performance.now() + milliseconds;
  let games = 0;
  while (performance.now() < end) {
    const seed = ++games;
    const board = drawBoard(GAMES[game], settings, seed);
    const setup = { settings, board, maxTurns: null, seats, seed };
    const match = new Match<TypesOf[K]>(GAMES[game], setup, { keepSteps: false });
    playOut(
      match,
      seats.map((_, seat) => botFor(game, match, seat)),
    );
  }
  return (1000 * games) / milliseconds;
}

const game = required(chooseGame(process.argv[2]));
const players = process.argv[3].split(',');
gamesASecond(game, players, WARM_UP_MS);
console.log(gamesASecond(game, players, TIMED_MS));

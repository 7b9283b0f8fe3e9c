// Games a second of the referee's loop with nothing round it: `bare-loop GAME BOT,BOT`.
import { botFor, type GameDefinition, lineUp, loadGame, required } from '@parlor/arena';
import { drawBoard, Match, parseSettings, playOut, type SettingValues } from '@parlor/core';

const WARM_UP_MS = 1000;
const TIMED_MS = 5000;

function gamesASecond(game: GameDefinition, players: readonly string[], milliseconds: number): number {
  const settings = required(parseSettings<SettingValues>(game.settings, []));
  const seats = lineUp(
    game,
    players.map((player) => ({ player })),
  );
  const end = performance.now() + milliseconds;
  let games = 0;
  while (performance.now() < end) {
    const seed = ++games;
    const board = drawBoard(game, settings, seed);
    const setup = { settings, board, maxTurns: null, seats, seed };
    const match = new Match(game, setup, { keepSteps: false });
    playOut(
      match,
      seats.map((_, seat) => botFor(game, match, seat)),
    );
  }
  return (1000 * games) / milliseconds;
}

const game = await loadGame(process.argv[2]);
const players = process.argv[3].split(',');
gamesASecond(game, players, WARM_UP_MS);
console.log(gamesASecond(game, players, TIMED_MS));

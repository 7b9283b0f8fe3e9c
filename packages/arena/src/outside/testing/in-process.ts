import { accept, drawBoard, Match, playStep } from '@parlor/core';
import { botFor, lineUp } from '../../lineup.ts';
import { GAMES } from '../../testing/index.ts';
import { outsidePlayer } from '../player.ts';

/** A game with `answer`, a function from a `decide` line to a reply's fields, in seat 0. It keeps the lines sent. */
export async function playByLines(
  name,
  answer,
  { seed = 1, others = ['random'], set = {}, maxTurns = null } = {},
) {
  const game = GAMES[name];
  const settings = { ...game.settings.defaults, ...set };
  const entries = ['guest', ...others].map((player) => ({ player }));
  const seats = lineUp(game, entries, { outside: [{ name: 'guest' }] });
  const match = new Match(game, { settings, board: drawBoard(game, settings, seed), seats, seed, maxTurns });
  const lines = [];
  const tell = (line) => lines.push(JSON.parse(line));
  const ask = async (line) => {
    tell(line);
    const received = JSON.stringify({ id: lines.at(-1).id, ...answer(lines.at(-1)) });
    return { line: accept(received), received };
  };
  const respondent = { begin: tell, tell, ask, takeLog: async () => '', stop: async () => undefined };
  const players = seats.map((_, seat) =>
    seat === 0 ? outsidePlayer(game, match, 0, respondent, { timeMs: 1000 }) : botFor(game, match, seat),
  );
  while (match.actor !== undefined) await playStep(match, match.actor, players[match.actor]);
  return { match, lines, questions: lines.filter(({ type }) => type === 'decide') };
}

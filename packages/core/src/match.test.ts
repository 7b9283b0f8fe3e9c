import { describe, expect, test } from 'vitest';
import { checkSetup, Match } from './match.ts';
import { placesBy, winnerOf } from './outcome.ts';
import { playOut, playStep, seatPlayers } from './player.ts';
import { risk } from './risk/index.ts';
import { GAME_NAMES, GAMES } from './testing/games/index.ts';
import { anyBots, quickSetup, setupFor } from './testing/index.ts';

const ILLEGAL = { type: 'attack', from: 'Brazil', to: 'Japan', dice: 3 };

describe('the referee', () => {
  test('refuses an illegal action with a reason, and changes nothing', () => {
    const match = new Match(risk, setupFor(risk));
    const before = match.view('host');
    expect(match.play(ILLEGAL)).toEqual(expect.any(String));
    expect([match.view('host'), match.steps]).toEqual([before, []]);
  });

  test('lets a bot that acts illegally forfeit, with the reason', () => {
    const match = new Match(risk, setupFor(risk));
    const outcome = playOut(match, [{ decide: () => ILLEGAL }, anyBots(match)[1]]);
    expect(winnerOf(outcome)).toBe(1);
    expect(match.steps).toEqual([{ seat: 0, fault: expect.stringMatching(/^Illegal action: /) }]);
    expect(match.play(ILLEGAL)).toBe('The game is over.');
  });

  test('says how many players a game takes', () => {
    expect(checkSetup(risk, setupFor(risk, { seats: 7 }))).toBe('Risk takes 2 to 6 players, not 7.');
  });

  test.each(GAME_NAMES)('%s goes the same with players that are waited for and listen', async (id) => {
    const direct = new Match(GAMES[id], quickSetup(GAMES[id]));
    playOut(direct, anyBots(direct));

    const match = new Match(GAMES[id], quickSetup(GAMES[id]));
    const heard = [];
    const players = anyBots(match).map((bot) => ({
      awaited: true,
      decide: async (view, random) => ({ action: bot.decide(view, random) }),
      observe: (event) => heard.push(event),
    }));
    seatPlayers(match, players);
    while (match.actor !== undefined) await playStep(match, match.actor, players[match.actor]);
    expect([match.steps, match.outcome]).toEqual([direct.steps, direct.outcome]);
    expect(heard.length).toBeGreaterThanOrEqual(match.steps.length);
  });
});

test('equal merits share a place, and a shared first place is a draw', () => {
  const places = placesBy([5, -Infinity, 5, 2]);
  expect(places).toEqual([1, 4, 1, 3]);
  expect(winnerOf({ places })).toBeUndefined();
});

test('a match that keeps no steps plays the same, and still counts them and lists its forfeits', () => {
  const game = GAMES.farkle;
  const [kept, unkept] = [true, false].map((keepSteps) => {
    const match = new Match(game, setupFor(game, { seats: 3, maxTurns: 5 }), { keepSteps });
    match.forfeit('No answer');
    playOut(match, anyBots(match));
    return match;
  });
  expect(unkept.outcome).toEqual(kept.outcome);
  expect(unkept.stepCount).toBe(kept.steps.length);
  expect(unkept.forfeits).toEqual([{ seat: kept.steps[0].seat, fault: 'No answer' }]);
  expect(() => unkept.steps).toThrow('not to keep its steps');
});

import { GAMES } from '@parlor/arena/testing';
import { PACES } from '@parlor/boards/common';
import { riskTraits } from '@parlor/boards/risk';
import { Match, playOut } from '@parlor/core';
import { builtInMap } from '@parlor/core/risk';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';

test("at the normal pace a bot's move on the world map is shown in about four seconds", () => {
  const seats = ['easy', 'medium', 'hard', 'easy'];
  let [beats, moves] = [0, 0];
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const match = new Match(GAMES.risk, setupFor(GAMES.risk, { seats, seed, board: builtInMap('world') }));
    match.listen(() => {
      const events = match.latestEvents('public');
      beats += riskTraits.beats(events, false);
      moves += events.filter(({ type }) => type === 'income').length;
    });
    playOut(
      match,
      seats.map((name, seat) => GAMES.risk.bots.find((kind) => kind.name === name).create(match.terms, seat)),
    );
  }
  const seconds = (beats * PACES.normal) / moves / 1000;
  expect(seconds).toBeGreaterThan(3);
  expect(seconds).toBeLessThan(4.5);
});

import { anyAction, Match } from '@parlor/core';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { GAME_NAMES, GAMES } from '../testing/index.ts';
import { viewSpeller } from './speller.ts';

test.each(GAME_NAMES)('the views of %s are spelled as JSON.stringify does', (id) => {
  const game = GAMES[id];
  const match = new Match(game, setupFor(game, { seats: 2 }));
  const spell = viewSpeller();
  while (match.actor !== undefined && match.steps.length < 500) {
    expect(spell(match.view(0))).toBe(JSON.stringify(match.view(0)));
    match.play(anyAction(game, match.choices(), match.luckOf(match.actor)));
  }
});

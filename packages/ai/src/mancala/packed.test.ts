import { anyAction, Match, range } from '@parlor/core';
import { makeMove, mancala } from '@parlor/core/mancala';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { leadOf, signOf } from './judge.ts';
import { Boards, firstOf, LEVEL } from './packed.ts';
import { rowsOf, stonesIn } from './rows.ts';

const boards = new Boards();
const rowAt = (slot, first) => range(6).map((hole) => boards.stonesAt(slot, first + hole));

function packedMoves(view) {
  boards.start(rowsOf(view));
  const moves = [];
  for (let order = boards.expand(0, LEVEL, 2); order !== 0; order >>= 3) {
    const slot = firstOf(order, LEVEL);
    const next = boards.leftOn(slot) > 0 && [boards.isFreeMove(slot), rowAt(slot, 0), rowAt(slot, 8)];
    moves.push([boards.holeOf(slot) + 1, boards.gainOf(slot), boards.leftOn(slot), next]);
  }
  return moves.sort(([one], [other]) => one - other);
}

function engineMove(view, action) {
  const after = makeMove(view, action);
  const rows = rowsOf(after);
  const next = after.toMove !== null && [after.freeMove, rows.own, rows.other];
  return [action.hole, signOf(view) * (leadOf(after) - leadOf(view)), stonesIn(rows), next];
}

test.each(['traditional', 'kalah'])('packed boards move as the engine does in the %s game', (mode) => {
  for (const seed of range(80)) {
    const set = [`mode=${mode}`, `stones=${1 + (seed % 8)}`];
    const match = new Match(mancala, setupFor(mancala, { set, seed: seed + 1 }));
    while (match.actor !== undefined) {
      const view = match.view(match.actor);
      const expected = match.choices().map(({ action }) => engineMove(view, action));
      expect(JSON.stringify(packedMoves(view))).toBe(JSON.stringify(expected));
      match.play(anyAction(mancala, match.choices(), match.luckOf(match.actor)));
    }
  }
});

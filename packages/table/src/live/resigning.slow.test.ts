import { reviewRecord } from '@parlor/arena/coaching';
import { anyAction, Purpose, Stream } from '@parlor/core';
import { expect, test } from 'vitest';
import { openLive } from '../testing/index.ts';

test.each([
  ['risk', ['medium', 'hard'], { maxTurns: 2 }, 45],
  ['farkle', ['master', 'aggressive'], { set: ['target=1000'] }, 2],
  ['yatzy', ['master', 'greedy'], { set: ['order=forced'] }, 4],
  ['mia', ['master', 'sceptic'], { set: ['points=2'] }, 1],
  ['mancala', [], { set: ['mode=kalah', 'stones=2'] }, 1],
])(
  'in %s the bots play on after a resignation out of turn, and the coach reviews the game',
  async (name, bots, options, moves) => {
    const { game, table, clients, asked, waiting, dependencies } = await openLive(
      name,
      ['you', 'you', ...bots],
      options,
    );
    const random = new Stream(3, Purpose.decision);
    const turn = () =>
      expect.poll(() => asked() ?? table.record, { timeout: 60_000, interval: 5 }).toBeDefined();
    for (let move = 0; move < moves; move++) {
      await turn();
      await asked().send({ type: 'play', action: anyAction(game, asked().known.choices, random) });
    }
    await turn();
    const [quitter, other] = [waiting(), asked()];
    expect(await quitter.send({ type: 'resign' })).toBeUndefined();
    await other.send({ type: 'resign' });
    await turn();
    const { record } = table;
    expect(record.steps.filter((step) => step.fault && !step.resigned)).toEqual([]);
    expect(record.outcome.places[quitter.known.seat]).toBe(Math.max(...record.outcome.places));
    expect(
      JSON.stringify(await reviewRecord(game, record, dependencies), (_, value) =>
        Number.isNaN(value) ? 'NaN' : value,
      ),
    ).not.toContain('NaN');
    expect(clients[0].known.trouble).toBeNull();
  },
);

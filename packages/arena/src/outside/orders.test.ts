import { recordOf } from '@parlor/core';
import { expect, test } from 'vitest';
import { GAMES } from '../testing/index.ts';
import { askAgain } from './ask.ts';
import { playByLines } from './testing/in-process.ts';

const FOUR = { others: ['easy', 'easy', 'easy'], maxTurns: 12 };

/** Fights each battle that it begins to the end: by an order, or throw by throw. */
function fighter(ordering) {
  let battle;
  return ({ view, choices }) => {
    const same = ({ action }) =>
      action.type === 'attack' && action.from === battle?.from && action.to === battle.to;
    const { action } = choices.find(same) ?? choices.find(({ conquer }) => conquer > 0.6) ?? choices.at(-1);
    if (view.phase !== 'defend') battle = action.type === 'attack' ? action : undefined;
    if (!ordering) return { action };
    return { askToDefend: false, ...(battle ? { order: { ...battle, type: 'blitz' } } : { action }) };
  };
}

test('standing orders give the same game and the same events in fewer questions', async () => {
  const [asked, ordered] = [
    await playByLines('risk', fighter(false), FOUR),
    await playByLines('risk', fighter(true), FOUR),
  ];
  expect(ordered.match.forfeits).toEqual([]);
  expect(ordered.match.steps).toEqual(asked.match.steps);
  const heard = ({ lines }) => lines.flatMap(({ events = [] }) => events);
  expect(heard(ordered)).toEqual(heard(asked));
  const count = ({ questions }, phase) => questions.filter(({ view }) => view.phase === phase).length;
  expect([count(asked, 'defend') > 0, count(ordered, 'defend')]).toEqual([true, 0]);
  expect(count(ordered, 'attack')).toBeLessThan(count(asked, 'attack'));
});

test('one order places the whole opening, and another the armies of a move', async () => {
  const answer = ({ view, choices }) => {
    if (view.phase === 'opening') return { order: { type: 'place-automatically' } };
    if (view.phase !== 'reinforce') return { choice: choices.length - 1 };
    const placements = choices
      .slice(0, view.toPlace)
      .map(({ action }) => ({ territory: action.territory, armies: 1 }));
    return { order: { type: 'place', placements } };
  };
  const { questions } = await playByLines('risk', answer, { ...FOUR, maxTurns: 1 });
  const phases = questions.map(({ view }) => view.phase).filter((phase) => phase !== 'defend');
  expect(phases).toEqual(['opening', 'reinforce', 'attack', 'fortify']);
});

test.each([
  [
    'risk',
    { order: { type: 'blitz', from: 'Peru', to: 'Brazil' } },
    'Illegal order: That order has no move to make.',
  ],
  ['risk', { order: { type: 'place', placements: [{ territory: 'Atlantis', armies: 1 }] } }, 'Atlantis'],
  ['risk', { order: { type: 'blitz' } }, 'Illegal order: order.from'],
  ['risk', { choice: 0, askToDefend: 'no' }, 'neither true nor false'],
  ['yatzy', { order: { type: 'place-automatically' } }, 'neither "choice" nor "action"'],
])('in %s, %j is a fault', async (game, reply, words) => {
  const { match } = await playByLines(game, () => reply);
  expect(match.forfeits[0].fault).toContain(words);
});

test('a built-in bot that is asked again makes the move that it made', async () => {
  const { match } = await playByLines('risk', fighter(true), { ...FOUR, maxTurns: 2 });
  const steps = match.steps.flatMap(({ seat }, index) => (seat === 1 ? index + 1 : [])).slice(-5);
  for (const step of steps) {
    const { reply } = await askAgain(
      GAMES.risk,
      recordOf(match),
      step,
      { builtIn: 'easy', tables: {} },
      { history: true },
    );
    expect(reply.action).toEqual(match.steps[step - 1].action);
  }
});

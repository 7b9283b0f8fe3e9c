import { Purpose, Stream, sum } from '@parlor/core';
import { expect, test } from 'vitest';
import { GAME_NAMES, GAMES } from '../testing/index.ts';
import { previewedChoices } from '../game-definition.ts';
import { playByLines } from './testing/in-process.ts';

/** Each choice that a random player took, with its question and the events that followed. */
async function taken(game, options = {}) {
  const found = [];
  for (const seed of [1, 2, 3]) {
    const random = new Stream(seed, Purpose.decision);
    const picks = [];
    const answer = ({ choices }) => ({ choice: picks[picks.push(random.below(choices.length)) - 1] });
    const { lines, questions } = await playByLines(game, answer, { seed, ...options });
    questions.forEach((question, index) =>
      found.push({ ...question.choices[picks[index]], view: question.view, next: lines[index + 2] }),
    );
  }
  return found;
}

test.each(GAME_NAMES)("the end of %s has the seat's last view", async (game) => {
  const maxTurns = GAMES[game].takesTurnLimit ? 3 : null;
  const { match, lines } = await playByLines(game, () => ({ choice: 0 }), { maxTurns });
  expect(lines.at(-1).view).toEqual(match.view(0));
});

test("Farkle's points, dice and score are those that follow", async () => {
  const choices = await taken('farkle', { maxTurns: 20 });
  for (const { action, points, diceLeft, farkleChance, score, view, next } of choices) {
    if (action.then === 'bank') expect(next.view.scores[0]).toBe(score);
    else if (next.view.turn === view.turn && next.type === 'decide')
      expect([next.view.turnTotal, next.view.roll.length]).toEqual([view.turnTotal + points, diceLeft]);
    if (diceLeft === 2) expect(farkleChance).toBe(0.4444);
  }
  expect(choices.some(({ diceLeft }) => diceLeft === 2)).toBe(true);
});

test('a joker is offered only its boxes, with its points and its bonus', () => {
  const terms = { settings: { ...GAMES.yatzy.settings.defaults, sheet: 'yahtzee' } };
  const sheets = [{ boxes: { yahtzee: 50 }, open: ['ones', 'large-straight'], upper: 0, bonus: 0 }];
  expect(
    previewedChoices(GAMES.yatzy, { mover: 0, dice: [3, 3, 3, 3, 3], throwsLeft: 0, sheets }, terms),
  ).toEqual([{ action: { score: 'large-straight' }, points: 40, yahtzeeBonus: 100 }]);
});

test("Yatzy's points and bonus are what the sheet gains", async () => {
  const best = ({ choices }) => ({ action: choices.filter(({ action }) => action.score).at(0).action });
  const { questions, match } = await playByLines('yatzy', best, { set: { 'bonus-at': 42 } });
  expect(sum(questions.map(({ choices: [{ points, bonus = 0 }] }) => points + bonus))).toBe(
    match.outcome.scores[0],
  );
  const [{ view }] = questions;
  const nearly = { ...view, dice: [1, 1, 2, 3, 4], sheets: [{ ...view.sheets[0], upper: 40 }] };
  expect(previewedChoices(GAMES.yatzy, nearly, match.terms).slice(0, 7)).toMatchObject([
    ...[2, 2, 3, 4].map((points) => ({ points, bonus: 50 })),
    ...[0, 0, 2].map((points) => expect.not.objectContaining({ bonus: 50, points })),
  ]);
});

test.each(['kalah', 'traditional'])(
  "%s's gains, captures and free moves are those that follow",
  async (mode) => {
    const choices = await taken('mancala', { set: { mode } });
    for (const { points, captures, again, over = false, next } of choices) {
      const end = next.events.findIndex(({ seat, type }) => seat === 1 && type === 'sow');
      const own = next.events.slice(0, end < 0 ? undefined : end).filter(({ seat }) => seat === 0);
      const [move, capture, sweep] = ['move', 'capture', 'sweep'].map((kind) =>
        own.find(({ type }) => type === kind),
      );
      expect({ points, captures, again, over }).toEqual({
        points: move.points + (capture?.stones ?? 0) + (sweep?.stones ?? 0),
        captures: capture?.stones ?? 0,
        again: move.again,
        over: end < 0 && next.type === 'end',
      });
    }
    expect(choices.some(({ captures }) => captures > 0)).toBe(mode === 'kalah');
  },
);

test("Mia's chances are counts of the 36 rolls", () => {
  const at = (phase, roll = null) => previewedChoices(GAMES.mia, { phase, standing: '65', roll }, {});
  const announcing = (choices, value) => choices.find(({ action }) => action.announce === value);
  expect(at('check-or-roll')).toMatchObject([{ rollsBelow: 0.7222 }, { rollsAbove: 0.2222 }]);
  expect(['65', '11', '21'].map((value) => announcing(at('look-or-announce'), value))).toMatchObject([
    { tooLow: true },
    { holds: 0.2222 },
    { holds: 0.0556 },
  ]);
  expect(['11', '22', '33'].map((value) => announcing(at('announce', '22'), value).holds)).toEqual([1, 1, 0]);
});

test("Risk's odds are a blitz's, and a set's armies are those that it gives", async () => {
  const choices = await taken('risk', { maxTurns: 25 });
  const armiesOn = (view, name) => view.territories.find((territory) => territory.name === name).armies;
  const duels = choices.filter(
    ({ action, view }) =>
      action.type === 'attack' && armiesOn(view, action.from) + armiesOn(view, action.to) === 3,
  );
  const sets = choices.filter(({ action }) => action.type === 'exchange');
  expect(Math.min(duels.length, sets.length)).toBeGreaterThan(0);
  // One die beats another in 15 of 36 throws.
  for (const duel of duels) expect(duel).toMatchObject({ conquer: 0.4167, survivors: 2 });
  for (const { armies, view, next } of sets) expect(next.view.toPlace).toBe(view.toPlace + armies);
});

import { SolverCache } from '@parlor/ai';
import { GAME_NAMES, GAMES } from '@parlor/arena/testing';
import { Match } from '@parlor/core';
import { playedRecord } from '@parlor/persistence/testing';
import { inlinePool } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { Exercise } from '../client/index.ts';
import { settled } from '../testing/index.ts';
import { mark, pose, positionAt } from './marking.ts';

const QUICK = { farkle: ['target=1000'], yatzy: ['order=forced'], mancala: ['stones=1'] };
const coaching = () => ({
  pool: inlinePool,
  tables: new SolverCache({ folder: scratchFolder(), pool: inlinePool }),
});

/** The first position of a random game in which the move that was made is wrong. */
async function blunderIn(name: string, dependencies) {
  const record = playedRecord(name, 2, QUICK[name]);
  for (let step = 0; ; step++) {
    const position = positionAt(record, step);
    const answer = { type: 'play', action: position.played };
    const { value } = await mark(GAMES[name], position, answer, dependencies);
    if (!value.attempt.right) return { position, wrong: value };
  }
}

test.each(GAME_NAMES)(
  'in %s a wrong answer gets its cost, and only a right one the solution',
  async (name) => {
    const dependencies = coaching();
    const { position, wrong } = await blunderIn(name, dependencies);
    expect(wrong.solution).toBeUndefined();
    expect(wrong.attempt.verdict).toMatch(/^That costs (about )?[\d.]*[1-9]/);

    const marked = async (answer) => (await mark(GAMES[name], position, answer, dependencies)).value;
    const { solution, attempt } = await marked({ type: 'reveal' });
    expect(attempt).toBeUndefined();
    expect(solution.filter(({ note }) => note.endsWith('played'))).toMatchObject([
      { label: wrong.attempt.move.label },
    ]);
    const right = await marked({ type: 'play', action: solution[0].action });
    expect(right.attempt).toMatchObject({ right: true, cost: 0, verdict: 'Best move' });
    expect(right.solution.map(({ label }) => label)).toEqual(solution.map(({ label }) => label));
  },
);

test.each(['mia', 'risk'])('a position of %s holds only what its seat saw', (name) => {
  const record = playedRecord(name, 2);
  const step = record.steps.length - 1;
  const match = new Match(GAMES[name], record);
  const heard = record.seats.map((_, seat) => [match.latestEvents(seat)]);
  match.listen(() => heard.forEach((events, seat) => events.push(match.latestEvents(seat))));
  record.steps.slice(0, step).forEach((taken) => match.retake(taken));
  const posed = pose(GAMES[name], positionAt(record, step));
  expect(posed.view).toEqual(match.view(match.actor));
  expect(posed.past.map(({ events }) => events)).toEqual(heard[match.actor].slice(-posed.past.length));
  expect(JSON.stringify(posed)).not.toMatch(/"(seed|key|played)"/);
});

test('the first legal answer is the one that counts, and the board forgets a wrong one', async () => {
  const dependencies = coaching();
  const { position } = await blunderIn('mia', dependencies);
  const exercise = new Exercise(pose(GAMES.mia, position), (answer) =>
    mark(GAMES.mia, position, answer, dependencies),
  );
  const after = async (deed) => {
    deed();
    await settled();
    return exercise.states.value;
  };
  const refused = await after(() => exercise.play({ jump: true }));
  expect(refused).toMatchObject({ phase: 'asking', problem: expect.any(String) });
  expect(refused.first).toBeUndefined();
  const wrong = await after(() => exercise.play(position.played));
  expect(wrong).toMatchObject({ phase: 'wrong', first: { right: false, action: position.played } });
  expect(exercise.momentOf(await after(exercise.retry)).suggested).toBeUndefined();
  const solved = await after(exercise.reveal);
  expect(solved).toMatchObject({ phase: 'solved', first: wrong.first });
  expect(exercise.momentOf(solved).suggested).toEqual(solved.marking.solution[0].action);
});

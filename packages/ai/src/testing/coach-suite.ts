import { type Game, type GameTypes, Match, playOut, range, sum } from '@parlor/core';
import { anyBots, setupFor, type SetupOptions } from '@parlor/core/testing';
import { describe, expect, test } from 'vitest';
import type { Coach } from '../coach.ts';
import { examine, reviewOf } from '../review/index.ts';
import type { SolverCache } from '../tables/index.ts';

interface CoachCase<T extends GameTypes> extends SetupOptions<T> {
  /** How many games of random moves to review. */
  readonly games?: number;
  /** Over so many games of random moves, which the values take for good play, luck must still even out. */
  readonly luckGames?: number;
  /** The game is solved under these settings, and nothing in it is hidden. Gives each seat's result on the scale. */
  readonly solved?: (match: Match<T>) => readonly number[];
}

/** What every coach must do, on games of random moves. */
export function coachSuite<T extends GameTypes>(
  game: Game<T>,
  coach: Coach<T>,
  store: SolverCache,
  cases: readonly CoachCase<T>[],
) {
  async function reviewed(options: CoachCase<T>, seed: number) {
    const setup = setupFor(game, { ...options, seed });
    const tables = await store.load(coach.tables(setup.settings));
    const match = new Match(game, setup);
    playOut(match, anyBots(match));
    const opening = coach.opening(match.terms, tables);
    const steps = examine(coach, new Match(game, setup), match.steps, tables);
    return { match, tables, review: reviewOf(coach.scale, opening, steps) };
  }

  const named = cases.map(
    (options) => [`${options.seats ?? 2} seats, ${options.set ?? 'defaults'}`, options] as const,
  );
  describe.each(named)(`${game.title}'s coach with %s`, (_, options) => {
    const seeds = range(options.games ?? 2).map((index) => index + 1);

    test('values every move played, and advises only legal ones, best first, in plain words', async () => {
      for (const seed of seeds) {
        const { match, tables, review } = await reviewed(options, seed);
        expect(review.course.flat().every(Number.isFinite)).toBe(true);
        for (const { start, luck, gifts, mistakes, unexplained, result } of review.accounts)
          expect(start + luck + gifts - mistakes + unexplained).toBeCloseTo(result, 5);
        const again = new Match(game, match.setup);
        for (const [index, step] of match.steps.entries()) {
          if (index % 7 === 0) {
            const situation = { terms: again.terms, seat: step.seat, view: again.view(step.seat) };
            const { options } = coach.advise(situation, tables);
            expect(options.length).toBeGreaterThan(0);
            options.forEach(({ action, value, label, reason }, rank) => {
              expect(again.check(action)).toBeUndefined();
              expect(value).toBeLessThanOrEqual(options[Math.max(0, rank - 1)].value + 1e-9);
              for (const words of [label, reason]) expect(words).not.toMatch(/^$|undefined|NaN|Infinity/);
            });
          }
          again.retake(step);
        }
      }
    });

    test("a resignation is nobody's luck", async () => {
      const setup = setupFor(game, { ...options, seed: 1 });
      const tables = await store.load(coach.tables(setup.settings));
      const match = new Match(game, setup);
      const seat = match.actor;
      expect(match.resign(seat)).toBeUndefined();
      const steps = examine(coach, new Match(game, setup), match.steps, tables);
      const { accounts } = reviewOf(coach.scale, coach.opening(match.terms, tables), steps);
      expect(accounts[seat].mistakes).toBeCloseTo(accounts[seat].start - steps[0].after.values[seat], 9);
      for (const { start, luck, gifts, mistakes, result } of accounts)
        expect([luck, start + gifts - mistakes]).toEqual([expect.closeTo(0, 9), expect.closeTo(result, 9)]);
    });

    const { luckGames } = options;
    if (luckGames !== undefined) {
      test('luck is zero on average, though no mistake is counted', async () => {
        const tables = await store.load(coach.tables(setupFor(game, options).settings));
        const lucks = range(luckGames).map((index) => {
          const match = new Match(game, setupFor(game, { ...options, seed: index + 1 }));
          const [, ...others] = anyBots(match);
          // One who always takes the same choice strays from the values in one direction.
          playOut(match, [{ decide: () => match.choices()[0].action }, ...others]);
          const scope = { graded: new Set<number>(), stride: Infinity };
          const steps = examine(coach, new Match(game, match.setup), match.steps, tables, scope);
          return sum(steps.map(({ luck }) => luck?.[0] ?? 0));
        });
        const spread = Math.sqrt(sum(lucks.map((luck) => luck ** 2)));
        expect(Math.abs(sum(lucks))).toBeLessThan(3 * spread);
      });
    }

    if (options.solved === undefined) return;
    test('the starting value plus luck and gifts, minus mistakes, is the result', async () => {
      for (const seed of seeds) {
        const { match, review } = await reviewed(options, seed);
        expect(review.exact).toBe(true);
        options.solved(match).forEach((result, seat) => {
          const { start, luck, gifts, mistakes, unexplained } = review.accounts[seat];
          expect(unexplained).toBe(0);
          expect(start + luck + gifts - mistakes).toBeCloseTo(result, 6);
          // Luck must be only what follows a move: before it, the position is worth its best option.
          const own = review.decisions.filter((decision) => decision.seat === seat && decision.step > 0);
          const gap = sum(own.map(({ step, best }) => Math.abs(review.course[seat][step] - best.value)));
          expect(gap).toBeCloseTo(0, 6);
        });
      }
    });
  });
}

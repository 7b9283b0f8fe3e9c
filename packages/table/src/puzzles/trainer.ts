import type { GameDefinition } from '@parlor/arena';
import type { CoachingDependencies } from '@parlor/arena/coaching';
import { noPuzzles, type Puzzle, puzzleFor, puzzlerOf, PuzzleSet } from '@parlor/arena/puzzles';
import { shippedRuleSets } from '@parlor/arena/rule-sets';
import { assignmentsOf, counted, parseSettings, type SettingValues } from '@parlor/core';
import {
  type Database,
  dueBlunders,
  finishedRecord,
  type Identity,
  loadPractice,
  nextBlunderDay,
  ownBlunder,
  type ReturningBlunder,
  savePractice,
  scheduleBlunder,
} from '@parlor/persistence';
import { Failure } from '@parlor/platform';
import type { Assignment, PuzzleChoice, PuzzleMode, PuzzleOverview, PuzzleResult } from '../api/puzzles.ts';
import { type Position, positionAt } from '../live/marking.ts';
import {
  afterDaily,
  afterRun,
  BLUNDERS_A_DAY,
  DAILY_COUNT,
  type Day,
  dayOf,
  daysToWait,
  type Practice,
  readPractice,
  type Standing,
  standingIn,
  streakOn,
  withStanding,
} from './practice.ts';
import * as words from './wording.ts';

export { taskAt } from './wording.ts';

const MOST_KEPT = 256;
const NOT_COUNTED = 'This answer does not count: the puzzle is no longer the one that was due.';

interface ProfileLearner {
  readonly database: Database;
  readonly who: Identity;
  /** Runs the work in a transaction, without blocking on a lock. */
  readonly commit: (work: () => void) => Promise<void>;
}

/** A profile, or a guest with what his device has kept. */
export type Learner = ProfileLearner | { readonly kept?: unknown };

export interface Course {
  readonly game: GameDefinition;
  readonly mode: PuzzleMode;
  /** Of the endless run. Left out, the defaults. */
  readonly settings?: SettingValues;
}

/** The game's own sets of rules under which it has puzzles, by name. */
export function puzzleRules(game: GameDefinition): Map<string, SettingValues> {
  return new Map(
    shippedRuleSets(game.name).flatMap(({ name, settings: spelled }): [string, SettingValues][] => {
      const settings = parseSettings(game.settings, assignmentsOf(spelled));
      return settings.ok && puzzlerOf(game, settings.value).ok ? [[name, settings.value]] : [];
    }),
  );
}

const practiceOf = (learner: Learner): Practice =>
  readPractice('who' in learner ? loadPractice(learner.database, learner.who) : learner.kept);

const blundersDue = (learner: Learner, { game, blunders }: Standing, day: Day): ReturningBlunder[] =>
  'who' in learner
    ? dueBlunders(learner.database, learner.who, game, day, Math.max(0, BLUNDERS_A_DAY - blunders))
    : [];

function blunderSummary(learner: Learner, { game }: Standing, day: Day, due: number): string {
  if (!('who' in learner)) return 'Log in, and the blunders of your games come back here';
  if (due > 0) return `${counted(due, 'is', 'are')} back today`;
  const next = nextBlunderDay(learner.database, learner.who, game, day.number + 1);
  return next === undefined ? 'None is waiting' : `The next comes back ${words.inDays(next - day.number)}`;
}

function blunderPosition(learner: Learner, game: GameDefinition, id: number): Position | undefined {
  if (!('who' in learner)) return undefined;
  const blunder = ownBlunder(learner.database, learner.who, game.name, id);
  return blunder && positionAt(finishedRecord(learner.database, [game], blunder.number), blunder.step);
}

/** A game file may have changed since, so that its old games no longer replay. */
function canPose(learner: Learner, game: GameDefinition, { id }: ReturningBlunder): boolean {
  try {
    return blunderPosition(learner, game, id) !== undefined;
  } catch (error) {
    if (error instanceof Failure && game.source !== undefined) return false;
    throw error;
  }
}

const dailyId = (day: Day, { marks }: Standing): string => `${day.seed}-${marks.length}`;
const runId = ({ seed, level }: Standing): string => `${seed}-${Math.round(level)}`;

/** Looks a value up, or makes it. The ones that were longest unused make room. */
function remembered<Value>(cache: Map<string, Value>, key: string, make: () => Value): Value {
  const value = cache.get(key) ?? make();
  cache.delete(key);
  cache.set(key, value);
  if (cache.size > MOST_KEPT) cache.delete([...cache.keys()][0]);
  return value;
}

/** Chooses each learner's next puzzle, and keeps his standing. An id fixes its puzzle, so no puzzle is stored. */
export class Trainer {
  private readonly dailies = new Map<string, PuzzleSet>();
  private readonly singles = new Map<string, Promise<Puzzle | undefined>>();

  constructor(private readonly now: () => Date) {}

  overview(learner: Learner, catalogue: readonly GameDefinition[]): PuzzleOverview {
    const day = dayOf(this.now());
    const practice = practiceOf(learner);
    const games = catalogue
      .filter(({ puzzler }) => puzzler)
      .map((game) => {
        const standing = standingIn(practice, game.name, day.number);
        const due = blundersDue(learner, standing, day).length;
        const choice = (mode: PuzzleMode, summary: string, open: boolean): PuzzleChoice => ({
          ...{ mode, summary, open },
          title: words.MODE_TITLES[mode],
        });
        const choices = [
          choice('daily', words.dailySummary(standing), standing.marks.length < DAILY_COUNT),
          choice('run', words.runSummary(standing), true),
          choice('blunders', blunderSummary(learner, standing, day, due), due > 0),
        ];
        return { name: game.name, title: game.title, rules: [...puzzleRules(game).keys()], choices };
      });
    const streak = words.streakInWords(streakOn(practice, day.number));
    return { date: words.dateInWords(day.start), streak, games };
  }

  /** For a home screen: it asks no more than it must. */
  countBlundersDue(learner: Learner, catalogue: readonly GameDefinition[]): number {
    const day = dayOf(this.now());
    const practice = practiceOf(learner);
    return catalogue.flatMap(({ name, puzzler }) =>
      puzzler ? blundersDue(learner, standingIn(practice, name, day.number), day) : [],
    ).length;
  }

  /** Undefined when the course has nothing more today. */
  async next(
    learner: Learner,
    course: Course,
    dependencies: CoachingDependencies,
  ): Promise<Assignment | undefined> {
    const { game, mode } = course;
    const day = dayOf(this.now());
    const standing = standingIn(practiceOf(learner), game.name, day.number);
    const title = words.MODE_TITLES[mode];
    if (mode === 'blunders') {
      const due = blundersDue(learner, standing, day);
      if (due.length === 0 || !('who' in learner)) return undefined;
      const [{ id, playedAt, misses }] = due;
      if (canPose(learner, game, due[0])) {
        const task = `Do better than on ${words.dateInWords(playedAt)}.`;
        const count = `${standing.blunders + 1} of ${standing.blunders + due.length}`;
        return { id: String(id), title, count, task, last: due.length === 1 };
      }
      const later = day.number + daysToWait(Infinity);
      await learner.commit(() => scheduleBlunder(learner.database, id, misses, later));
      return this.next(learner, course, dependencies);
    }
    const done = standing.marks.length;
    if (mode === 'daily' && done === DAILY_COUNT) return undefined;
    const id = mode === 'daily' ? dailyId(day, standing) : runId(standing);
    const puzzle = await this.puzzle(course, id, dependencies);
    if (puzzle === undefined) throw noPuzzles(game);
    const count = mode === 'daily' ? `${done + 1} of ${DAILY_COUNT}` : words.levelInWords(standing);
    const last = mode === 'daily' && done + 1 === DAILY_COUNT;
    return { id, title, count, task: words.taskAt(puzzle.difficulty), last };
  }

  /** Undefined for an id that is none of this learner's. */
  async position(
    learner: Learner,
    course: Course,
    id: string,
    dependencies: CoachingDependencies,
  ): Promise<Position | undefined> {
    if (course.mode !== 'blunders') return (await this.puzzle(course, id, dependencies))?.record;
    return /^\d{1,15}$/.test(id) ? blunderPosition(learner, course.game, Number(id)) : undefined;
  }

  /** Takes note of a first answer. A second one to the same puzzle changes nothing. */
  async record(
    learner: Learner,
    course: Course,
    { id, right }: { readonly id: string; readonly right: boolean },
    dependencies: CoachingDependencies,
  ): Promise<PuzzleResult> {
    const { game, mode } = course;
    const puzzle = mode === 'blunders' ? undefined : await this.puzzle(course, id, dependencies);
    const time = this.now();
    const day = dayOf(time);
    let result: { remark: string; kept?: Practice } = { remark: NOT_COUNTED };
    const takeNote = (): void => {
      const practice = practiceOf(learner);
      const before = standingIn(practice, game.name, day.number);
      const blunder =
        mode === 'blunders' && blundersDue(learner, before, day).find((due) => `${due.id}` === id);
      if (blunder && 'who' in learner) {
        const misses = blunder.misses + Number(!right);
        const wait = daysToWait(misses);
        scheduleBlunder(learner.database, blunder.id, misses, right ? null : day.number + wait);
        const remark = right ? 'Mended: it will not come back.' : `It comes back ${words.inDays(wait)}.`;
        result = { remark, kept: withStanding(practice, { ...before, blunders: before.blunders + 1 }) };
      } else if (puzzle && mode === 'run' && id === runId(before)) {
        const after = afterRun(before, puzzle.difficulty, right, time);
        const row = after.inARow > 1 ? ` ${after.inARow} right in a row.` : '';
        result = { remark: words.levelChange(before, after) + row, kept: withStanding(practice, after) };
      } else if (puzzle && mode === 'daily' && id === dailyId(day, before)) {
        const after = afterDaily(before, puzzle.difficulty, right);
        const kept = withStanding(practice, after);
        const end = ` Today: ${words.rightOf(after)}. ${words.streakInWords(kept.streak)}.`;
        result = {
          remark: words.levelChange(before, after) + (after.marks.length === DAILY_COUNT ? end : ''),
          kept,
        };
      }
      if (result.kept && 'who' in learner) savePractice(learner.database, learner.who, result.kept);
    };
    await ('who' in learner ? learner.commit(takeNote) : takeNote());
    return 'who' in learner ? { remark: result.remark } : result;
  }

  /** A daily puzzle's id is its date and place, and that of a run's its seed and difficulty. */
  private async puzzle(
    { game, mode, settings = game.settings.defaults }: Course,
    id: string,
    dependencies: CoachingDependencies,
  ): Promise<Puzzle | undefined> {
    const parts = (mode === 'daily' ? /^(\d{8})-([0-4])$/ : /^(\d{1,16})-([1-5])$/).exec(id);
    if (parts === null) return undefined;
    const [seed, number] = [Number(parts[1]), Number(parts[2])];
    if (mode === 'daily') {
      if (seed > dayOf(this.now()).seed) return undefined;
      const make = (): PuzzleSet => new PuzzleSet(game, game.settings.defaults, seed);
      const set = remembered(this.dailies, `${game.name} ${seed}`, make);
      // A small game file may have fewer than five.
      return (await set.at(number, dependencies)) ?? set.at(0, dependencies);
    }
    const key = JSON.stringify([game.name, settings, id]);
    const find = (): Promise<Puzzle | undefined> =>
      puzzleFor(game, { settings, seed, difficulty: number }, dependencies);
    return remembered(this.singles, key, find).catch((error: unknown) => {
      this.singles.delete(key);
      throw error;
    });
  }
}

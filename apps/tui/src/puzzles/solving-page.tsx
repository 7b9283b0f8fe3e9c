import type { GameDefinition } from '@parlor/arena';
import type { CoachingDependencies } from '@parlor/arena/coaching';
import { PuzzleSet } from '@parlor/arena/puzzles';
import type { SettingValues } from '@parlor/core';
import { Failure } from '@parlor/platform';
import type { Assignment } from '@parlor/table/api';
import type { Position } from '@parlor/table/live';
import { type Course, taskAt } from '@parlor/table/puzzles';
import { type ReactNode, useCallback, useLayoutEffect, useRef, useState } from 'react';
import { ExercisePage } from '../coach/exercise-page.tsx';
import { KEPT_NOTE, useCoaching } from '../coach/use-coaching.ts';
import { WaitingScreen } from '../coach/waiting-screen.tsx';
import { useNavigation } from '../stage/index.ts';
import { newTrainer, useLearner } from './use-learner.ts';

interface Posing extends Omit<Assignment, 'id'> {
  readonly position: Position;
  /** Takes note of the first answer, and gives a remark on it. */
  readonly note: (right: boolean) => Promise<string>;
}

interface SolvingProps {
  readonly game: GameDefinition;
  /** The puzzle after so many, or null at the end. Read at the first render only. */
  readonly puzzleAfter: (done: number, dependencies: CoachingDependencies) => Promise<Posing | null>;
}

/** One puzzle after another. */
function Solving({ game, ...props }: SolvingProps): ReactNode {
  const { back } = useNavigation();
  const [puzzleAfter] = useState(() => props.puzzleAfter);
  const [done, setDone] = useState(0);
  const [remark, setRemark] = useState<{ puzzle: Posing; text: string }>();
  // Which puzzle is next depends on the last answer, so that must be noted first.
  const noted = useRef<Promise<unknown>>(undefined);
  const work = useCoaching(
    useCallback(
      async (dependencies: CoachingDependencies) => {
        await noted.current;
        return puzzleAfter(done, dependencies);
      },
      [puzzleAfter, done],
    ),
  );
  const puzzle = work.value;
  useLayoutEffect(() => void (puzzle === null && back()), [puzzle, back]);
  if (!puzzle) return <WaitingScreen title={`${game.title} puzzles`} work={work} note={KEPT_NOTE} />;
  const { position, title, count, task, last, note } = puzzle;
  const onFirstAnswer = ({ right }: { right: boolean }): void => {
    noted.current = note(right)
      .catch((error: unknown) => {
        if (error instanceof Failure) return `Not saved: ${error.message}`;
        throw error;
      })
      .then((text) => setRemark({ puzzle, text }));
  };
  const finish = (): void => void Promise.resolve(noted.current).then(back);
  return (
    <ExercisePage
      key={done}
      {...{ game, position, title, count, task, onFirstAnswer }}
      remark={remark?.puzzle === puzzle ? remark.text : undefined}
      next={last ? { label: 'finish', run: finish } : { label: 'next puzzle', run: () => setDone(done + 1) }}
    />
  );
}

/** The daily five, the endless run or one's own blunders. */
export function CoursePage({ course }: { readonly course: Course }): ReactNode {
  const [first, keep] = useLearner();
  const [trainer] = useState(newTrainer);
  const learner = useRef(first);
  const puzzleAfter: SolvingProps['puzzleAfter'] = async (_, dependencies) => {
    const next = await trainer.next(learner.current, course, dependencies);
    const position = next && (await trainer.position(learner.current, course, next.id, dependencies));
    if (!next || !position) return null;
    const note = async (right: boolean): Promise<string> => {
      const { remark, kept } = await trainer.record(
        learner.current,
        course,
        { ...next, right },
        dependencies,
      );
      if (kept !== undefined) {
        learner.current = { kept };
        keep(kept);
      }
      return remark;
    };
    return { ...next, position, note };
  };
  return <Solving game={course.game} puzzleAfter={puzzleAfter} />;
}

export interface ChosenSet {
  readonly game: GameDefinition;
  readonly settings: SettingValues;
  readonly seed: number;
  readonly count: number;
}

/** The puzzles of one seed. They can be played again and again, so they move no level. */
export function SetPage({ game, settings, seed, count }: ChosenSet): ReactNode {
  const [set] = useState(() => new PuzzleSet(game, settings, seed));
  const rightOnes = useRef(0);
  const puzzleAfter: SolvingProps['puzzleAfter'] = async (done, dependencies) => {
    const puzzle = await set.at(done, dependencies);
    if (puzzle === undefined) return null;
    return {
      title: 'Puzzle',
      count: `${done + 1} of ${count}`,
      task: taskAt(puzzle.difficulty),
      last: done + 1 === count,
      position: puzzle.record,
      note: (right) => Promise.resolve(`${(rightOnes.current += Number(right))} of ${done + 1} right.`),
    };
  };
  return <Solving game={game} puzzleAfter={puzzleAfter} />;
}

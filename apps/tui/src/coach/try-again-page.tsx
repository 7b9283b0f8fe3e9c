import { coachOf, type GameDefinition } from '@parlor/arena';
import { type NamedDecision, signed } from '@parlor/arena/coaching';
import { type GameRecord, termsOf } from '@parlor/core';
import { type FirstAnswer, retryWords } from '@parlor/table/client';
import { positionAt } from '@parlor/table/live';
import { type ReactNode, useState } from 'react';
import { bind, useNavigation } from '../stage/index.ts';
import { PlayOnPage } from '../table/table-page.tsx';
import { ExercisePage } from './exercise-page.tsx';
import { COACH_KEYS } from './keys.ts';

interface TryAgainProps {
  readonly game: GameDefinition;
  readonly record: GameRecord;
  readonly moves: readonly NamedDecision[];
  readonly onAnswer: (step: number, first: FirstAnswer) => void;
}

/** Poses a review's moves, one after the other. */
export function TryAgainPage({ game, record, moves, onAnswer }: TryAgainProps): ReactNode {
  const navigation = useNavigation();
  const [index, setIndex] = useState(0);
  const { step, played, cost } = moves[index];
  const position = positionAt(record, step);
  const move = { label: played.label, cost: signed(-cost, coachOf(game, termsOf(record)).scale) };
  const { onward, ...words } = retryWords(move, index, moves.length);
  const playOn = (): void => navigation.open(<PlayOnPage game={game} record={record} step={step} />);
  return (
    position && (
      <ExercisePage
        key={step}
        {...{ game, position, ...words }}
        next={{ label: onward, run: index + 1 < moves.length ? () => setIndex(index + 1) : navigation.back }}
        moreKeys={[bind(COACH_KEYS.playOn, 'play on from here', playOn)]}
        onFirstAnswer={(first) => onAnswer(step, first)}
      />
    )
  );
}

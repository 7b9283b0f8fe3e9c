import { capitalised } from '@parlor/core';
import type { GameReview } from '@parlor/table/api';
import { type FirstAnswer, retriesFrom, retryWords } from '@parlor/table/client';
import { type ReactNode, useState } from 'react';
import { ExercisePage } from '../exercise/exercise.tsx';
import { Button, Notice } from '../parts/index.ts';
import { PlayOn } from './play-on.tsx';
import { listedMoves } from './review.tsx';

interface TryAgainProps {
  readonly source: (part: string) => string;
  readonly review: GameReview;
  /** The step of the first move to pose. */
  readonly start: number;
  readonly onAnswer: (step: number, first: FirstAnswer) => void;
  readonly onBack: () => void;
}

/** Poses a review's moves, one after the other. */
export function TryAgain({ source, review, start, onAnswer, onBack }: TryAgainProps): ReactNode {
  const [index, setIndex] = useState(0);
  const [playingOn, setPlayingOn] = useState(false);
  const listed = listedMoves(review, review.decisions.find(({ step }) => step === start)?.seat ?? 0);
  const place = listed.findIndex(({ step }) => step === start);
  if (place < 0) return <Notice title="Try again" text="The review lists no such move. Check the link." />;
  const moves = retriesFrom(listed, place);
  const { step, played, costText } = moves[index];
  const { onward, ...words } = retryWords({ label: played.label, cost: costText }, index, moves.length);
  return (
    <>
      <ExercisePage
        key={step}
        path={source(`positions/${step}`)}
        {...words}
        next={{
          label: capitalised(onward),
          run: index + 1 < moves.length ? () => setIndex(index + 1) : onBack,
        }}
        moreActions={<Button onClick={() => setPlayingOn(true)}>Play on</Button>}
        onFirstAnswer={(first) => onAnswer(step, first)}
        onBack={onBack}
      />
      {playingOn && <PlayOn path={source('play-on')} step={step} onClose={() => setPlayingOn(false)} />}
    </>
  );
}

import { type Retried, withRetry } from '@parlor/table/client';
import { lazy, type ReactNode, useState } from 'react';
import { goBack, useAddress } from '../navigation.tsx';
import { ReviewPage, useReview } from './review.tsx';

const Replay = lazy(async () => ({ default: (await import('./replay.tsx')).Replay }));
const TryAgain = lazy(async () => ({ default: (await import('./try-again.tsx')).TryAgain }));

interface FinishedGameProps {
  /** The path of a part of the game, such as its record or review, under `/api`. */
  readonly source: (part: string) => string;
  /** "review" or "replay". */
  readonly page: string;
  /** Where Back leads for someone who came by a link. */
  readonly home: string;
}

/** A review with `?step=` shows that position, with the coach's remarks. With `?try=` it poses it. */
function Reviewed({ source, home }: FinishedGameProps): ReactNode {
  const work = useReview(source('review'));
  const { review } = work;
  const { searchParams, pathname } = useAddress();
  const [step, tried] = [searchParams.get('step'), searchParams.get('try')];
  const [retried, setRetried] = useState<Retried>(new Map());
  const onBack = (): void => goBack(home);
  const trying = step === null && tried !== null && review !== undefined;
  return (
    <>
      <ReviewPage work={work} retried={retried} hidden={step !== null || trying} onBack={onBack} />
      {step !== null && <Replay source={source} start={Number(step) || 0} review={review} onBack={onBack} />}
      {trying && (
        <TryAgain
          key={tried}
          {...{ source, review }}
          start={Number(tried)}
          onAnswer={(at, first) => setRetried((before) => withRetry(before, at, first))}
          onBack={() => goBack(pathname)}
        />
      )}
    </>
  );
}

export function FinishedGame(props: FinishedGameProps): ReactNode {
  if (props.page === 'review') return <Reviewed {...props} />;
  return <Replay source={props.source} start={0} onBack={() => goBack(props.home)} />;
}

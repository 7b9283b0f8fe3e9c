import { lazy, type ReactNode } from 'react';
import { goBack, useAddress } from '../navigation.tsx';
import { ReviewPage, useReview } from './review.tsx';

const Replay = lazy(async () => ({ default: (await import('./replay.tsx')).Replay }));

interface FinishedGameProps {
  /** The path of the game's record or review, under `/api`. */
  readonly source: (part: 'record' | 'review') => string;
  /** "review" or "replay". */
  readonly page: string;
  /** Where Back leads for someone who came by a link. */
  readonly home: string;
}

/** A review with `?step=` shows that position, with the coach's remarks. */
function Reviewed({ source, home }: FinishedGameProps): ReactNode {
  const work = useReview(source('review'));
  const step = useAddress().searchParams.get('step');
  const onBack = (): void => goBack(home);
  return (
    <>
      <ReviewPage work={work} hidden={step !== null} onBack={onBack} />
      {step !== null && (
        <Replay path={source('record')} start={Number(step) || 0} review={work.review} onBack={onBack} />
      )}
    </>
  );
}

export function FinishedGame(props: FinishedGameProps): ReactNode {
  if (props.page === 'review') return <Reviewed {...props} />;
  return <Replay path={props.source('record')} start={0} onBack={() => goBack(props.home)} />;
}

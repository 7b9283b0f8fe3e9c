import type { Seat } from '@parlor/core';
import type { GameReview, ReviewedDecision, ReviewProgress } from '@parlor/table/api';
import { type ReactNode, useEffect, useState } from 'react';
import { request } from '../api.ts';
import { Link, useTitle } from '../navigation.tsx';
import { capitalised, Chip, Header, Icon, Problem, Stage, Token } from '../parts/index.ts';
import { certainty } from '../play/coach.tsx';
import { useServer } from '../server-context.ts';
import { stored } from '../storage.ts';
import { Chart } from './chart.tsx';
import './review.css';

const MOST_LISTED = 8;
const MOST_MARKED = 3;

interface ReviewWork extends Partial<ReviewProgress> {
  readonly review?: GameReview;
  readonly problem?: string;
}

/** Asks until the coach is done. The server holds each answer back for a while, so this is no busy loop. */
export function useReview(path: string): ReviewWork {
  const [work, setWork] = useState<ReviewWork>({});
  useEffect(() => {
    let wanted = true;
    async function ask(): Promise<void> {
      const answer = await request<GameReview | ReviewProgress>(path);
      if (!wanted) return;
      if (!answer.ok) return setWork({ problem: answer.reason.error });
      if (!('progress' in answer.value)) return setWork({ review: answer.value });
      setWork(answer.value);
      void ask();
    }
    void ask();
    return () => void (wanted = false);
  }, [path]);
  return work;
}

/** A move that cost something, and what would have been better. */
export function Verdict({ decision }: { readonly decision: ReviewedDecision }): ReactNode {
  const { grade, costText, played, best } = decision;
  return (
    <>
      <span className="grow lines">
        <b>{capitalised(played.label)}</b> <span className="better">Better: {best.label}</span>{' '}
        <small>{capitalised(best.reason)}</small>
      </span>
      <span className="lines end">
        <b className={grade === 'good' ? '' : 'bad'}>{costText}</b>{' '}
        <small>{grade === 'good' ? 'slight' : grade}</small>
      </span>
    </>
  );
}

interface ReviewProps {
  readonly review: GameReview;
  readonly seat: Seat;
  readonly onSeat: (seat: Seat) => void;
}

function Review({ review, seat, onSeat }: ReviewProps): ReactNode {
  const { players, decisions, headings, accounts, scale, exact } = review;
  const replayable = useServer().games.some(({ name, fromFile }) => name === review.game && !fromFile);
  const worst = decisions
    .filter((made) => made.seat === seat && made.cost > 0)
    .sort((one, other) => other.cost - one.cost);
  return (
    <Stage className="stack">
      <div className="col">
        {players.length > 1 && (
          <div className="chips tight" role="group" aria-label="Player">
            {players.map((name, other) => (
              <Chip key={other} pressed={other === seat} onClick={() => onSeat(other)}>
                <Token seat={other} /> <span className="clip">{name}</span>
              </Chip>
            ))}
          </div>
        )}
        <section className="card col">
          <h2>
            {scale}, {certainty(exact)}
          </h2>
          <Chart review={review} seat={seat} marked={worst.slice(0, MOST_MARKED)} />
        </section>
        <section className="card col">
          <h2>Luck and skill</h2>
          <dl className="account">
            {headings.map((heading, column) => (
              <div key={heading}>
                <dt>
                  <small>{capitalised(heading)}</small>
                </dt>
                <dd>
                  <b>{accounts[seat][column]}</b>
                </dd>
              </div>
            ))}
          </dl>
        </section>
      </div>
      <section className="card costliest">
        <h2>Costliest moves</h2>
        {worst.length === 0 && <p className="good">None: no move cost anything.</p>}
        <ol className="list">
          {worst.slice(0, MOST_LISTED).map((decision, index) => {
            const words = (
              <>
                <b className="mark">{index + 1}</b>
                <Verdict decision={decision} />
              </>
            );
            return (
              <li key={decision.step}>
                {replayable ? (
                  <Link href={`?step=${decision.step}`} className="row">
                    {words}
                    <Icon name="next" />
                  </Link>
                ) : (
                  <p className="row">{words}</p>
                )}
              </li>
            );
          })}
        </ol>
      </section>
    </Stage>
  );
}

interface ReviewPageProps {
  readonly work: ReviewWork;
  /** While a position is looked at. The chosen player is kept. */
  readonly hidden: boolean;
  readonly onBack: () => void;
}

export function ReviewPage({
  work: { review, progress, problem },
  hidden,
  onBack,
}: ReviewPageProps): ReactNode {
  const { me } = useServer();
  const [seat, setSeat] = useState<Seat>();
  useTitle('Review');
  if (hidden) return null;
  const own = Math.max(0, review?.players.indexOf(me?.username ?? stored('name') ?? 'Player 1') ?? 0);
  return (
    <>
      <Header title="Review" note={review?.title} onBack={onBack} />
      <main className={review ? 'review' : 'single'}>
        {review ? (
          <Review review={review} seat={seat ?? own} onSeat={setSeat} />
        ) : (
          <Stage className="centred">
            <Problem>{problem}</Problem>
            {problem === undefined && (
              <>
                <p role="status">{progress?.title ?? 'The coach is going through the game'}…</p>
                <div className="meter progress">
                  <i style={{ width: `${100 * (progress?.share ?? 0)}%` }} />
                </div>
              </>
            )}
          </Stage>
        )}
      </main>
    </>
  );
}

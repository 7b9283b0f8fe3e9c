import { capitalised, counted, isPad, NOTHING_GRADED, plainName, type Seat } from '@parlor/core';
import type { GameReview, ReviewedDecision, ReviewProgress } from '@parlor/table/api';
import { type Retried, retriesFrom, retryScore } from '@parlor/table/client';
import { type ReactNode, useEffect, useState } from 'react';
import { request } from '../api.ts';
import { go, Link, useTitle } from '../navigation.tsx';
import { Button, Chip, classes, Die, Header, Icon, Problem, Stage, Token } from '../parts/index.ts';
import { certainty } from '../play/coach.tsx';
import { useServer } from '../server-context.ts';
import { stored } from '../storage.ts';
import { Chart } from './chart.tsx';
import './review.css';

/** Slight errors fill the list up to so many. Every mistake is in it. */
const LEAST_LISTED = 8;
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

/** A seat's moves that cost something, the costliest first. */
export const listedMoves = ({ decisions }: GameReview, seat: Seat): ReviewedDecision[] =>
  decisions.filter((made) => made.seat === seat && made.listed).sort((one, other) => other.cost - one.cost);

interface VerdictProps {
  readonly decision: ReviewedDecision;
  /** It tells what would have been better. */
  readonly open: boolean;
  /** Left out where the board shows the turn and the dice. */
  readonly named?: boolean;
}

/** A move that cost something. */
export function Verdict({ decision, open, named }: VerdictProps): ReactNode {
  const { grade, costText, played, best, turn, dice } = decision;
  return (
    <>
      <span className="grow lines">
        {named && (
          <span className="row move-name">
            <small>{turn}</small>{' '}
            {dice.map((face, place) => (
              <Die key={place} face={face} />
            ))}
          </span>
        )}
        <b>{capitalised(played.label)}</b>{' '}
        {open && (
          <>
            <span className="better">Better: {best.label}</span> <small>{capitalised(best.reason)}</small>
            {best.route !== undefined && <small>{best.route}</small>}
          </>
        )}
      </span>
      <span className="lines end">
        <b className={grade === 'good' ? '' : 'bad'}>{costText}</b>{' '}
        <small>{grade === 'good' ? 'slight' : grade}</small>
      </span>
    </>
  );
}

interface Answers {
  /** The better moves are shown without a try. */
  readonly open: boolean;
  readonly onOpen: (open: boolean) => void;
}

interface CostliestProps extends Answers {
  readonly worst: readonly ReviewedDecision[];
  readonly retried: Retried;
  readonly replayable: boolean;
  /** On a score pad, none of the seat's choices was entered. */
  readonly ungraded: boolean;
}

/** A move leads to a new try at it and, once its answer is known, to its place in the replay. */
function Costliest({ worst, retried, replayable, ungraded, open, onOpen }: CostliestProps): ReactNode {
  const untried = worst.findIndex(({ step }) => !retried.has(step));
  const run = retriesFrom(worst, Math.max(0, untried));
  const mistakes = worst.filter(({ grade }) => grade !== 'good').length;
  const score = retryScore(worst, retried);
  return (
    <section className="card costliest">
      <h2>Costliest moves</h2>
      {ungraded ? (
        <p className="muted">{NOTHING_GRADED}</p>
      ) : run.length === 0 ? (
        <p className="good">None: no move cost anything.</p>
      ) : (
        <div className="actions">
          <Button onClick={() => onOpen(!open)}>{open ? 'Hide answers' : 'Show answers'}</Button>
          <Button
            primary
            note={counted(run.length, run[0].grade === 'good' ? 'slight error' : 'mistake')}
            onClick={() => go(`?try=${run[0].step}`)}
          >
            Try again
          </Button>
        </div>
      )}
      {score !== undefined && <p role="status">{score}.</p>}
      <ol className="list">
        {worst.slice(0, Math.max(LEAST_LISTED, mistakes)).map((decision, index) => {
          const first = retried.get(decision.step);
          const known = open || first !== undefined;
          const replays = known && replayable;
          return (
            <li key={decision.step}>
              <Link href={`?${replays ? 'step' : 'try'}=${decision.step}`} className="row">
                <b className={classes('mark', first && (first.right ? 'found' : 'missed'))}>
                  {first ? (first.right ? '✓' : '✗') : index + 1}
                </b>
                <Verdict decision={decision} open={known} named />
                <Icon name={replays ? 'next' : 'again'} />
              </Link>
            </li>
          );
        })}
      </ol>
    </section>
  );
}

interface ReviewProps extends Answers {
  readonly retried: Retried;
  readonly review: GameReview;
  readonly seat: Seat;
  readonly onSeat: (seat: Seat) => void;
}

function Review({ review, seat, onSeat, retried, ...answers }: ReviewProps): ReactNode {
  const { players, headings, accounts, notes, scale, exact } = review;
  const replayable = useServer().games.some(
    ({ name, fromFile }) => name === plainName(review.game) && !fromFile,
  );
  const worst = listedMoves(review, seat);
  const ungraded = isPad(review.game) && !review.decisions.some((made) => made.seat === seat);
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
          {notes.length > 0 && <small>{notes.join(' ')}</small>}
        </section>
      </div>
      <Costliest worst={worst} retried={retried} replayable={replayable} ungraded={ungraded} {...answers} />
    </Stage>
  );
}

interface ReviewPageProps {
  readonly work: ReviewWork;
  readonly retried: Retried;
  /** While a position is looked at. The chosen player is kept. */
  readonly hidden: boolean;
  readonly onBack: () => void;
}

export function ReviewPage({
  work: { review, progress, problem },
  retried,
  hidden,
  onBack,
}: ReviewPageProps): ReactNode {
  const { me } = useServer();
  const [seat, setSeat] = useState<Seat>();
  const [open, setOpen] = useState(false);
  useTitle('Review');
  if (hidden) return null;
  const own = Math.max(0, review?.players.indexOf(me?.username ?? stored('name') ?? 'Player 1') ?? 0);
  return (
    <>
      <Header title="Review" note={review?.title} onBack={onBack} />
      <main className={review ? 'review' : 'single'}>
        {review ? (
          <Review
            review={review}
            seat={seat ?? own}
            onSeat={setSeat}
            retried={retried}
            open={open}
            onOpen={setOpen}
          />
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

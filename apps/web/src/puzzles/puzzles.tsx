import { capitalised, type Result } from '@parlor/core';
import type { Assignment, PuzzleGame, PuzzleOverview, PuzzleResult } from '@parlor/table/api';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { type Refusal, request } from '../api.ts';
import { ExercisePage } from '../exercise/exercise.tsx';
import { goBack, Link, useAddress, useTitle } from '../navigation.tsx';
import { Button, Chips, classes, Header, Icon, Notice, Problem, Stage } from '../parts/index.ts';
import { store, stored, useStored } from '../storage.ts';
import './puzzles.css';

/** The first puzzle of a game may have to wait for its solver's table. */
const PATIENCE_MS = 180_000;
/** So long a search goes unremarked. */
const QUIET_MS = 400;
const KEPT = 'puzzles';

/** A guest's standing goes with each request. The server takes what it cannot read for a fresh start. */
function keptHere(): unknown {
  try {
    return JSON.parse(stored(KEPT) ?? 'null');
  } catch {
    return null;
  }
}

const ask = <Value,>(path: string, body: object = {}): Promise<Result<Value, Refusal>> =>
  request<Value>(path, { body: { ...body, kept: keptHere() }, patience: PATIENCE_MS });

/** Asks anew whenever `round` changes. Undefined until the answer is there. */
function useAsked<Value>(path: string, round: number): Result<Value, Refusal> | undefined {
  const [asked, setAsked] = useState<{ round: number; answer: Result<Value, Refusal> }>();
  useEffect(() => {
    let wanted = true;
    void ask<Value>(path).then((answer) => wanted && setAsked({ round, answer }));
    return () => void (wanted = false);
  }, [path, round]);
  return asked?.round === round ? asked.answer : undefined;
}

function GameCard({ game: { name, title, rules, choices } }: { readonly game: PuzzleGame }): ReactNode {
  const key = `puzzle-rules:${name}`;
  const wanted = useStored(key);
  const chosen = rules.find((set) => set === wanted) ?? rules[0];
  return (
    <section className="col puzzle-game" aria-label={title}>
      <h2>{title}</h2>
      <div className="card list">
        {choices.map(({ mode, title, summary, open }) => {
          const query = mode === 'run' && chosen !== rules[0] ? `?rules=${chosen}` : '';
          const text = (
            <span className="grow lines">
              <b>{title}</b>{' '}
              <small className={classes(open && mode === 'blunders' && 'good')}>{summary}</small>
            </span>
          );
          return (
            <div key={mode} className="col">
              {open ? (
                <Link href={`/puzzles/${name}/${mode}${query}`} className="row item">
                  {text} <Icon name="next" />
                </Link>
              ) : (
                <div className="row item muted">{text}</div>
              )}
              {mode === 'run' && rules.length > 1 && (
                <Chips
                  label={`Rules of the ${name} run`}
                  value={chosen}
                  options={rules.map((set) => [set, capitalised(set)])}
                  onChange={(set) => store(key, set)}
                />
              )}
            </div>
          );
        })}
      </div>
    </section>
  );
}

const hasBlunders = ({ choices }: PuzzleGame): number =>
  Number(choices.some(({ mode, open }) => mode === 'blunders' && open));

function Overview(): ReactNode {
  // A phone may lie on this page overnight.
  const [looks, setLooks] = useState(0);
  useEffect(() => {
    const onVisible = (): void => void (document.hidden || setLooks((count) => count + 1));
    document.addEventListener('visibilitychange', onVisible);
    return () => document.removeEventListener('visibilitychange', onVisible);
  }, []);
  const answer = useAsked<PuzzleOverview>('/puzzles', looks);
  const overview = answer?.ok ? answer.value : undefined;
  useTitle('Puzzles');
  return (
    <>
      <Header
        title="Puzzles"
        note={overview && `${overview.date} · ${overview.streak}`}
        onBack={() => goBack()}
      />
      <main className="single">
        <Stage className="stack">
          <Problem>{answer?.ok === false ? answer.reason.error : undefined}</Problem>
          {overview?.games
            .toSorted((one, other) => hasBlunders(other) - hasBlunders(one))
            .map((game) => (
              <GameCard key={game.name} game={game} />
            ))}
        </Stage>
      </main>
    </>
  );
}

function Searching(): ReactNode {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    slow && <Notice title="Finding a puzzle…" text="The first time, the game must be solved. That is kept." />
  );
}

const leave = (): void => goBack('/puzzles');

/** One puzzle after another. `course` is a path, and `query` may name a set of rules. */
function Solving({ course, query }: { readonly course: string; readonly query: string }): ReactNode {
  const [round, setRound] = useState(0);
  const [remark, setRemark] = useState<{ round: number; text: string }>();
  // Which puzzle is next depends on the last answer, so that must be noted first.
  const noted = useRef<Promise<unknown>>(Promise.resolve());
  const answer = useAsked<Assignment | null>(course + query, round);
  if (answer === undefined) return <Searching />;
  if (!answer.ok) {
    return (
      <Notice title="Puzzles" text={answer.reason.error}>
        <Button primary onClick={() => setRound(round + 1)}>
          Try again
        </Button>
      </Notice>
    );
  }
  if (answer.value === null) {
    return (
      <Notice title="Nothing more today" text="Come back tomorrow.">
        <Button primary onClick={leave}>
          Other puzzles
        </Button>
      </Notice>
    );
  }
  const { id, title, count, task, last } = answer.value;
  const onFirstAnswer = ({ right }: { right: boolean }): void => {
    noted.current = ask<PuzzleResult>(`${course}/${id}/result${query}`, { right }).then((result) => {
      if (result.ok && result.value.kept !== undefined) store(KEPT, JSON.stringify(result.value.kept));
      setRemark({ round, text: result.ok ? result.value.remark : `Not saved: ${result.reason.error}` });
    });
  };
  const onward = last ? leave : () => setRound(round + 1);
  let pressed = false;
  const run = (): void => {
    if (!pressed) void noted.current.then(onward);
    pressed = true;
  };
  return (
    <ExercisePage
      key={round}
      path={`${course}/${id}${query}`}
      {...{ title, count, task, onFirstAnswer }}
      remark={remark?.round === round ? remark.text : undefined}
      next={{ label: last ? 'Finish' : 'Next puzzle', run }}
      onBack={leave}
    />
  );
}

/** `/puzzles`, and `/puzzles/GAME/MODE`. */
export function PuzzlesPage(): ReactNode {
  const { pathname, search } = useAddress();
  const [, game, mode] = pathname.split('/').filter(Boolean);
  if (!mode) return <Overview />;
  const course = `/puzzles/${game}/${mode}`;
  return <Solving key={course + search} course={course} query={search} />;
}

import { capitalised, counted, percent } from '@parlor/core';
import type { CostChart, ProgressReport, ShownProgress } from '@parlor/table/api';
import { type ReactNode, useEffect, useState } from 'react';
import { useFetched } from '../api.ts';
import { Link } from '../navigation.tsx';
import { Chips, dayOf, Problem } from '../parts/index.ts';
import './progress.css';

const REFRESH_MILLISECONDS = 2000;

function Bars({ chart: { title, values, top, from, to } }: { readonly chart: CostChart }): ReactNode {
  const days = [...new Set([from, to].map(dayOf))].join(' to ');
  return (
    <figure className="card costs">
      <figcaption className="lines">
        <b>{title}</b>
        <small>
          {counted(values.length, 'game')}, {days}. Lower is better.
        </small>
      </figcaption>
      <div
        className="bars"
        role="img"
        aria-label={`Chart of the cost a decision in ${counted(values.length, 'game')}`}
      >
        <small className="top">{top.text}</small>
        <small className="zero">0</small>
        {values.map((value, index) => (
          <i key={index} style={{ height: percent(value / top.value, 1) }} />
        ))}
      </div>
    </figure>
  );
}

function OneGame({
  progress: { facts, chart, bests, slips, scale },
}: {
  readonly progress: ShownProgress;
}): ReactNode {
  return (
    <>
      {chart && <Bars chart={chart} />}
      <dl className="card progress-facts">
        {facts.map(({ label, text }) => (
          <div key={label}>
            <dt className="muted">{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      {slips.length > 0 && (
        <section className="card slips">
          <h3>What cost you most</h3>
          {slips.map(({ kind, moves, share }) => (
            <div key={kind}>
              <p className="row">
                <span className="grow">
                  {capitalised(kind)} <small>{counted(moves, 'move')}</small>
                </span>
                <b>{percent(share)}</b>
              </p>
              <div className="meter">
                <i style={{ width: percent(share) }} />
              </div>
            </div>
          ))}
        </section>
      )}
      {bests.length > 0 && (
        <ul className="card list" aria-label="Personal bests">
          {bests.map(({ kind, rules, label, text, number, endedAt }) => (
            <li key={`${kind} ${rules}`} className="row">
              <p className="grow lines">
                <b>{text}</b>
                <small>{[label, dayOf(endedAt), rules].filter(Boolean).join(' · ')}</small>
              </p>
              {scale !== null && (
                <Link className="chip" href={`/games/${number}/review`}>
                  Look back
                </Link>
              )}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** A game has a chip for each of its scales. */
const chipOf = ({ game, title }: ShownProgress): string => `${game} ${title}`;

/** How the profile that is logged in has been playing, a game at a time. */
export function Progress(): ReactNode {
  const { value, refusal, refresh } = useFetched<ProgressReport>('/me/progress');
  const [chosen, setChosen] = useState<string>();
  useEffect(() => {
    const timer = value?.waiting ? setTimeout(refresh, REFRESH_MILLISECONDS) : undefined;
    return () => clearTimeout(timer);
  }, [value, refresh]);
  if (value === undefined) return <Problem>{refusal?.error}</Problem>;
  const { games, waiting } = value;
  const shown = games.find((one) => chipOf(one) === chosen) ?? games.at(0);
  if (shown === undefined && waiting === 0) return null;
  return (
    <>
      <h2>Progress</h2>
      {shown && (
        <>
          <Chips
            label="Game"
            value={chipOf(shown)}
            options={games.map((one) => [chipOf(one), one.title])}
            onChange={setChosen}
          />
          <OneGame progress={shown} />
        </>
      )}
      <small>
        {waiting > 0
          ? `The coach has ${counted(waiting, 'game')} of yours still to review.`
          : 'A cost is what a move gave up against the best. Hinted moves do not count.'}
      </small>
    </>
  );
}

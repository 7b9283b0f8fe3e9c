import { listed, type Outcome, plainName, range } from '@parlor/core';
import type { LogLine } from '@parlor/observers';
import type { Known } from '@parlor/table/client';
import type { Debrief, Ranking } from '@parlor/table/protocol';
import type { ReactNode } from 'react';
import { Link } from '../navigation.tsx';
import { Button, Token } from '../parts/index.ts';
import { useServer } from '../server-context.ts';
import { PlayerRow } from './players.tsx';

const RANKING_WORDS: Readonly<Record<Ranking, string>> = {
  ranked: 'It counts on the leaderboard.',
  unstored: '',
  guests: 'Not ranked: nobody played with a profile.',
  assisted: 'Not ranked: a hint, an undo or a replay was used.',
  cheater: 'Not ranked: a cheater sat.',
  solo: 'Not ranked: it had one seat.',
  'real-dice': 'Not ranked: it was played with real dice.',
};

export function Rematch({ known, onAsk }: { readonly known: Known; readonly onAsk: () => void }): ReactNode {
  const { seats, players, held } = known;
  if (held.length === 0) return null;
  const named = (wanting: boolean): string[] =>
    players.filter(
      (_, seat) =>
        seats[seat].kind === 'person' && !seats[seat].away && Boolean(seats[seat].wantsRematch) === wanting,
    );
  const asked = Boolean(seats[held[0].seat].wantsRematch);
  const note = asked
    ? `Waiting for ${listed(named(false))}`
    : named(true).length > 0
      ? `${listed(named(true))} asked`
      : undefined;
  return (
    <Button primary disabled={asked} note={note} onClick={onAsk}>
      Rematch
    </Button>
  );
}

function Debriefing({ lines }: { readonly lines: Debrief['lines'] }): ReactNode {
  if (lines?.length === 0) return null;
  const shared = lines?.some(({ seat }) => seat !== lines[0].seat);
  return (
    <div className="debrief" aria-live="polite">
      {lines?.map(({ seat, kind, text }, index) => (
        <p key={index} className="row tight">
          {shared && <Token seat={seat} />}
          {kind === 'record' ? <b className="grow good">{text}</b> : <span className="grow">{text}</span>}
        </p>
      )) ?? <p className="muted">The coach is looking at your game…</p>}
    </div>
  );
}

interface ResultProps {
  readonly code: string;
  readonly known: Known;
  readonly outcome: Outcome;
  readonly epilogue: readonly LogLine[];
  readonly debrief: Debrief['lines'];
  /** The page has the game's rules. */
  readonly replayable: boolean;
  readonly onRematch: () => void;
}

export function Result({
  code,
  known,
  outcome,
  epilogue,
  debrief,
  replayable,
  onRematch,
}: ResultProps): ReactNode {
  const { about, ranking } = known;
  const { places, scores, turns, cutOff } = outcome;
  const game = useServer().games.find(({ name }) => name === plainName(about.game));
  return (
    <>
      <ol className="list standings">
        {range(places.length)
          .sort((one, other) => places[one] - places[other])
          .map((seat) => (
            <PlayerRow
              key={seat}
              known={known}
              seat={seat}
              before={<b className={places[seat] === 1 ? 'place first' : 'place'}>{places[seat]}</b>}
            >
              <p className="lines end">
                <b className="score">{scores[seat]}</b> <small>{about.scoreUnit}</small>
              </p>
            </PlayerRow>
          ))}
      </ol>
      {epilogue.map(({ seat, text }, index) => (
        <p key={index} className="row tight">
          {seat !== undefined && <Token seat={seat} />} <span className="grow">{text}</span>
        </p>
      ))}
      <Debriefing lines={debrief} />
      <small>
        {cutOff ? 'The limit ended it in' : 'Over in'} {about.turnUnit} {turns}. {RANKING_WORDS[ranking]}
      </small>
      <div className="chips">
        {game?.hasCoach && (
          <Link className="chip" href={`/${code}/review/${about.round}`}>
            Review
          </Link>
        )}
        {replayable && (
          <Link className="chip" href={`/${code}/replay/${about.round}`}>
            Replay
          </Link>
        )}
        <a
          className="chip"
          href={`/api/tables/${code}/record?round=${about.round}`}
          download={`${about.game}-${code}.json`}
        >
          Save the record
        </a>
      </div>
      <div className="actions">
        <Link className="button" href="/">
          Home
        </Link>
        <Rematch known={known} onAsk={onRematch} />
      </div>
    </>
  );
}

import { readRecord, recordedGame } from '@parlor/core';
import type { GameReview } from '@parlor/table/api';
import { ReplayCursor } from '@parlor/table/client';
import { type ReactNode, useEffect, useState } from 'react';
import { request } from '../api.ts';
import { loadBoard } from '../boards.ts';
import { Notice } from '../parts/index.ts';
import { PlayOn } from './play-on.tsx';
import { type Recording, ReplayPlayer } from './player.tsx';
import { Verdict } from './review.tsx';

async function load(path: string): Promise<Recording | string> {
  const answer = await request(path);
  if (!answer.ok) return answer.reason.error;
  const name = recordedGame(answer.value);
  if (!name.ok) return name.reason;
  const board = await loadBoard(name.value);
  if (board.rules === undefined) return 'A game from a file is replayed in the terminal, by parlor replay.';
  const { game, commentary } = board.rules;
  const record = readRecord(game, answer.value);
  if (!record.ok) return record.reason;
  return { board, game, record: record.value, cursor: new ReplayCursor(game, commentary, record.value) };
}

interface ReplayProps {
  /** The path of a part of the game, under `/api`. */
  readonly source: (part: string) => string;
  readonly start: number;
  readonly review?: GameReview;
  readonly onBack: () => void;
}

/** A finished game, step by step, with every secret open. */
export function Replay({ source, start, review, onBack }: ReplayProps): ReactNode {
  const path = source('record');
  const [playingOn, setPlayingOn] = useState<number>();
  const [loaded, setLoaded] = useState<Recording | string>();
  useEffect(() => void load(path).then(setLoaded, () => setLoaded('Its board could not be loaded.')), [path]);
  if (typeof loaded === 'string') return <Notice title="No replay" text={loaded} />;
  const remarkAt = (step: number): ReactNode => {
    const decision = review?.decisions.find((made) => made.step === step && made.listed);
    return decision && <Verdict decision={decision} open />;
  };
  return (
    <>
      {loaded && <ReplayPlayer {...loaded} {...{ start, remarkAt, onBack }} onPlayOn={setPlayingOn} />}
      {playingOn !== undefined && (
        <PlayOn path={source('play-on')} step={playingOn} onClose={() => setPlayingOn(undefined)} />
      )}
    </>
  );
}

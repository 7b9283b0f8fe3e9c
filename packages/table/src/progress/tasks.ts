// Work that replays a whole game, which would hold up the keys.
import { gameTask } from '@parlor/arena';
import { moveName, namedMoves } from '@parlor/arena/coaching';
import { type GameRecord, type Outcome, replay, type Seat } from '@parlor/core';
import { recordFrom, type StoredTexts } from '@parlor/persistence';
import type { Tasks } from '@parlor/platform';

export interface ReadGame {
  readonly record: GameRecord;
  readonly usedLuck: boolean;
}

export const readTask = gameTask<{ texts: StoredTexts; outcome: Outcome }, ReadGame | undefined>(
  'progress:read',
  ({ game, texts, outcome }) => {
    const record = recordFrom(game, texts, outcome);
    if (record === undefined) return undefined;
    const match = replay(game, record);
    return { record, usedLuck: match.ok && match.value.usedLuck };
  },
);

/** What a player calls each of these moves. */
export const nameTask = gameTask<
  { record: GameRecord; moves: readonly { step: number; seat: Seat }[] },
  string[]
>('progress:name', ({ game, record, moves }) => namedMoves(game, record, moves).map(moveName));

/** For the worker to serve. */
export const PROGRESS_TASKS: Tasks = [readTask, nameTask];

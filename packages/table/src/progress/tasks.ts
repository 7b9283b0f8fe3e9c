// Work that replays a whole game, which would hold up the keys.
import { gameTask } from '@parlor/arena';
import { type GameRecord, type Outcome, replay } from '@parlor/core';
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

/** What a player calls each of these steps. */
export const nameTask = gameTask<{ record: GameRecord; steps: readonly number[] }, string[]>(
  'progress:name',
  ({ steps }) => steps.map((step) => `Move ${step + 1}`),
);

/** For the worker to serve. */
export const PROGRESS_TASKS: Tasks = [readTask, nameTask];

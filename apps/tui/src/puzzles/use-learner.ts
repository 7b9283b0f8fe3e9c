import { groupCommit } from '@parlor/table/live';
import { type Learner, Trainer } from '@parlor/table/puzzles';
import { useMemo } from 'react';
import * as z from 'zod';
import { useLogin } from '../people/user.tsx';
import { usePreference, useServices } from '../stage/index.ts';

const keptSchema = z.unknown().catch(undefined);

export const newTrainer = (): Trainer => new Trainer(() => new Date());

/** Who practises, and the way to keep a guest's standing on this device. */
export function useLearner(): [Learner, (kept: unknown) => void] {
  const { database } = useServices();
  const who = useLogin().user?.who;
  const [kept, keep] = usePreference('puzzles.guest', keptSchema);
  const learner = useMemo(
    (): Learner =>
      who && database.ok ? { database: database.value, who, commit: groupCommit(database.value) } : { kept },
    [database, who, kept],
  );
  return [learner, keep];
}

import { EXPERTS } from '@parlor/ai';
import type { Task } from '@parlor/platform';
import { adviceTask, examineTask, openingTask } from './tasks.ts';

export * from './coaching.ts';
export * from './course.ts';
export * from './wording.ts';

/** For the worker to serve. */
export const COACHING_TASKS: readonly Task<never, unknown>[] = [
  adviceTask(),
  examineTask(),
  openingTask(),
  ...Object.values(EXPERTS).flatMap(({ tasks }) => tasks),
];

import type * as Queue from '@parlor/tournament/queue';
import { Option } from 'commander';

/** BullMQ is large, and loaded only when needed. */
export const loadQueue = (): Promise<typeof Queue> => import('@parlor/tournament/queue');

/** It has no parser, since commander would quote a refused URL with its password. */
export const queueOption = (purpose: string): Option =>
  new Option('--queue <url>', `${purpose}: redis://HOST[:PORT]. PARLOR_QUEUE_PASSWORD may hold its password`);

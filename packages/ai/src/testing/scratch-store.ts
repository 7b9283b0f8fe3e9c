import { join } from 'node:path';
import { inlinePool } from '@parlor/platform';
import { RUN_FOLDER } from '@parlor/platform/testing';
import { SolverCache } from '../tables/index.ts';

/** Builds each table once for all of a package's test files, on this thread. */
export const scratchStore = () => new SolverCache({ folder: join(RUN_FOLDER, 'tables'), pool: inlinePool });

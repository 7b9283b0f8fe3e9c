import { loadGame } from '@parlor/arena';
import type { Tasks } from '@parlor/platform';

/** Apart from the worker, which would else load the catalogue for tasks that have no use for it. */
export const solverTasks = async (game: string): Promise<Tasks> => (await loadGame(game)).tasks ?? [];

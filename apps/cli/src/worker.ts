import { thinkTask } from '@parlor/arena';
import { COACHING_TASKS } from '@parlor/arena/coaching';
import { serve } from '@parlor/platform';

// The lightest come first, so that a solver's thread starts without the screens' libraries.
export default serve([
  () => [thinkTask, ...COACHING_TASKS],
  async () => [(await import('@parlor/arena/simulation')).simulationTask],
  async () => [(await import('@parlor/arena/tournament')).batchTask],
  async () => [(await import('@parlor/tui/risk/drawing')).layOutMap],
  async () => [(await import('@parlor/persistence/images')).avatarTask],
]);

import { serve } from '@parlor/platform';

// The lightest come first, so that a solver's thread starts without the screens' libraries.
export default serve([
  async () => (await import('@parlor/arena/coaching')).COACHING_TASKS,
  async () => [(await import('@parlor/arena')).thinkTask],
  async () => [(await import('@parlor/arena/simulation')).simulationTask],
  async () => [(await import('@parlor/arena/tournament')).batchTask],
  async () => [(await import('@parlor/tui/risk/drawing')).layOutMap],
  async () => [(await import('@parlor/persistence/images')).avatarTask],
]);

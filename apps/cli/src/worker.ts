import { serve, type Tasks } from '@parlor/platform';

const GROUPS: Readonly<Partial<Record<string, () => Promise<Tasks>>>> = {
  bot: async () => [(await import('@parlor/arena/threaded-bot')).decideTask],
  coach: async () => (await import('@parlor/arena/coaching')).COACHING_TASKS,
  puzzle: async () => [(await import('@parlor/arena/puzzles')).puzzleTask],
  progress: async () => (await import('@parlor/table/progress')).PROGRESS_TASKS,
  run: async () => [(await import('@parlor/arena/runs')).batchTask],
  file: async () => [(await import('@parlor/arena/game-files')).solveTask],
  map: async () => [(await import('@parlor/tui/risk/drawing')).layOutMap],
  drawing: async () => [(await import('@parlor/server/risk')).drawMapTask],
  // Its solve is so short that loading the whole game on each thread would be a good part of it.
  yatzy: async () => [(await import('@parlor/ai/yatzy/table')).prospectsTask],
  image: async () => [(await import('@parlor/persistence/images')).avatarTask],
};

// Any other group is a built-in game's solver.
export default serve(
  async (group) => GROUPS[group]?.() ?? (await import('./solver-tasks.ts')).solverTasks(group),
);

import { thinkTask } from '@parlor/arena';
import { COACHING_TASKS } from '@parlor/arena/coaching';
import { batchTask } from '@parlor/arena/tournament';
import { serve } from '@parlor/platform';
import { layOutMap } from '@parlor/tui/risk/drawing';

export default serve([batchTask, thinkTask, layOutMap, ...COACHING_TASKS]);

import { thinkTask } from '@parlor/arena';
import { COACHING_TASKS } from '@parlor/arena/coaching';
import { simulationTask } from '@parlor/arena/simulation';
import { batchTask } from '@parlor/arena/tournament';
import { avatarTask } from '@parlor/persistence/images';
import { serve } from '@parlor/platform';
import { layOutMap } from '@parlor/tui/risk/drawing';

export default serve([avatarTask, batchTask, simulationTask, thinkTask, layOutMap, ...COACHING_TASKS]);

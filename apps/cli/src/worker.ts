import { batchTask } from '@parlor/arena/tournament';
import { serve } from '@parlor/platform';

export default serve([batchTask]);

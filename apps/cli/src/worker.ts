import { serve } from '@parlor/platform';

export default serve([]);

import { counted } from '@parlor/core';
import type { MapCounts } from '@parlor/core/risk';

export const describeSize = ({ territories, continents, borders }: MapCounts): string =>
  `${counted(territories, 'territory', 'territories')}, ${counted(continents, 'continent')}, ${counted(borders, 'border')}`;

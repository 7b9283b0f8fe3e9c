import type { YatzyTypes } from '@parlor/core/yatzy';
import type { TableTraits } from '../common/index.ts';
import { beats } from './scene.ts';

export * from './move.ts';
export * from './pad.ts';
export * from './scene.ts';

export const yatzyTraits: TableTraits<YatzyTypes> = {
  beats,
  advice: (settings) =>
    settings.order === 'forced' && settings['bonus-at'] === 63
      ? 'In forced order a bonus at 63 is rare; 42 is usual.'
      : undefined,
};

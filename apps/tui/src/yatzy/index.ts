import type { YatzyTypes } from '@parlor/core/yatzy';
import type { TableKind } from '../table/index.ts';
import { Board } from './board.tsx';
import { beats } from './scene.ts';

export const yatzyTable: TableKind<YatzyTypes> = {
  Board,
  beats,
  guide:
    'A die marked "keep?" is only a suggestion: pick any die to choose your own. ↑ and ↓ go to the sheet, where each open box shows what it would take. You are on par while your upper boxes keep pace with the bonus.',
  advice: (settings) =>
    settings.order === 'forced' && settings['bonus-at'] === 63
      ? 'In forced order a bonus at 63 is rare; 42 is usual.'
      : undefined,
};

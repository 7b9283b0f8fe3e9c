import type { MiaEvent, MiaTypes } from '@parlor/core/mia';
import type { TableKind } from '../table/index.ts';
import { Board } from './board.tsx';

function beats(events: readonly MiaEvent[], byPerson: boolean): number {
  if (events.some(({ type }) => type === 'penalised')) return 3;
  if (events[0].type === 'rolled') return 0.7;
  if (byPerson) return events[0].type === 'looked' ? 0 : 0.8;
  return events[0].type === 'looked' ? 0.5 : 1.2;
}

export const miaTable: TableKind<MiaTypes> = {
  Board,
  beats,
  guide:
    'The ladder at the left lists the values from high to low, each with the chance to roll it or better, and who announced it in this round.',
  hasSecret: ({ roll }) => roll !== null,
};

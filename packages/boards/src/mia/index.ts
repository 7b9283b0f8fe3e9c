import type { MiaEvent, MiaTypes } from '@parlor/core/mia';
import type { TableTraits } from '../common/index.ts';

export * from './prompts.ts';
export * from './scene.ts';

function beats(events: readonly MiaEvent[], byPerson: boolean): number {
  if (events.some(({ type }) => type === 'penalised')) return 3;
  if (events[0].type === 'rolled') return 0.7;
  if (byPerson) return events[0].type === 'looked' ? 0 : 0.8;
  return events[0].type === 'looked' ? 0.5 : 1.2;
}

export const miaTraits: TableTraits<MiaTypes> = {
  beats,
  hasSecret: ({ roll }) => roll !== null,
};

import { MIA, type MiaTypes, rankOf, type Value, VALUES } from '@parlor/core/mia';
import type { BotKind } from '../bot-kind.ts';
import { botPlaying } from './strategy.ts';

const CHECKS_FROM = rankOf('61');
/** A false Mia is found out at once, so its bluffs stop here. */
const HIGHEST_BLUFF = rankOf('66');

function overstate(roll: Value, standing: Value | null): Value {
  if (roll === MIA || rankOf(standing) === HIGHEST_BLUFF) return MIA;
  return VALUES[Math.min(Math.max(rankOf(roll), rankOf(standing)) + 2, HIGHEST_BLUFF)];
}

export const bluffer: BotKind<MiaTypes> = {
  name: 'bluffer',
  summary: 'Announces two ranks above its roll or the last claim; checks from 61',
  create: () => botPlaying({ checks: (standing) => rankOf(standing) >= CHECKS_FROM, announces: overstate }),
};

import type { RiskEvent, RiskTypes } from '@parlor/core/risk';
import type { TableTraits } from '../common/index.ts';

const BEATS: Partial<Record<RiskEvent['type'], number>> = {
  exchanged: 1.2,
  placed: 0.4,
  attacked: 0.3,
  'moved-in': 0.7,
  fortified: 0.8,
  doubled: 1,
  seized: 1.5,
};

/**
 * Play pauses on a bot's own deeds only. A bot's defence is no such deed, since the attacker may be
 * a person, whose next key must not be lost.
 */
export function beats(events: readonly RiskEvent[], byPerson: boolean): number {
  const [first] = events;
  if (byPerson || events.length === 0 || first.type === 'thrown') return 0;
  if (first.type === 'placed' && first.opening) return 0;
  return Math.max(...events.map(({ type }) => BEATS[type] ?? 0));
}

export const riskTraits: TableTraits<RiskTypes> = {
  beats,
  // Cards are needed only while reinforcing, so a defender is asked in the open.
  hasSecret: ({ phase, players }, seat) => phase === 'reinforce' && players[seat].cards > 0,
};

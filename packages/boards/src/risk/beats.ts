import type { Seat } from '@parlor/core';
import type { RiskEvent, RiskTypes, RiskView } from '@parlor/core/risk';
import { epilogue } from '@parlor/observers/risk';
import type { TableTraits } from '../common/index.ts';

/** At the normal pace, these show a bot's move on the world map in about four seconds. */
const BEATS: Partial<Record<RiskEvent['type'], number>> = {
  exchanged: 0.8,
  placed: 0.5,
  attacked: 0.15,
  'moved-in': 0.45,
  fortified: 0.7,
  doubled: 1,
  seized: 1.5,
  'capital-named': 1,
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

/**
 * Cards and a mission are shown while reinforcing, and the mission also before the first opening army.
 * Battles are fought in the open, with the others looking on.
 */
function hasSecret({ phase, players, missions }: RiskView, seat: Seat): boolean {
  const { cards, armies, territories } = players[seat];
  if (phase === 'reinforce') return cards > 0 || missions !== undefined;
  return phase === 'opening' && missions !== undefined && armies === territories;
}

export const riskTraits: TableTraits<RiskTypes> = {
  beats,
  advice: (_, players) =>
    players.length === 2
      ? 'With two players, whoever moves first wins about four games in five between strong bots. A third seat makes it fairer.'
      : undefined,
  hasSecret,
  epilogue,
};

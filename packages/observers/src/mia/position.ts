import type { Seat } from '@parlor/core';
import type { MiaTypes, MiaView } from '@parlor/core/mia';
import type { MatchInfo } from '../feed.ts';

function cupInWords({ phase, roll }: MiaView): string {
  if (phase === 'check-or-roll') return 'You may check, or roll.';
  return roll === null ? 'You have rolled, and not looked.' : `You have rolled ${roll}, and must announce.`;
}

export function miaPosition(view: MiaView, seat: Seat, { names }: MatchInfo<MiaTypes>): string[] {
  const who = (other: Seat): string => (other === seat ? 'you' : names[other]);
  const said = view.announcements.map(
    ({ seat, value, looked }) => `${who(seat)} ${value} (${looked ? 'looked' : 'blind'})`,
  );
  return [
    `Round ${view.round}. Points: ${view.order.map((other) => `${who(other)} ${view.points[other]}`).join(', ')}.`,
    `Announced: ${said.join(', ') || 'nothing yet'}`,
    cupInWords(view),
  ];
}

import { listed, type Seat } from '@parlor/core';
import { type MiaEvent, type MiaTypes, type MiaView, type PenaltyReason, spoken } from '@parlor/core/mia';
import type { Commentary, LogLine } from '../commentary.ts';
import type { MatchInfo } from '../feed.ts';

/** More names than this would fill a small log with the scores alone. */
const MOST_NAMED = 4;

/** Who pays and why, in a sentence. */
export function tellPenalty(
  reason: PenaltyReason,
  losers: readonly Seat[],
  names: readonly string[],
): string {
  const name = names[losers[0]];
  switch (reason) {
    case 'caught-lying':
      return `Caught! ${name} loses a point.`;
    case 'checked-wrongly':
      return `It holds: ${name} loses a point.`;
    case 'too-low':
      return `Too low: ${name} loses a point.`;
    case 'mia':
      return `Mia! ${losers.length > 1 ? 'Everyone else' : name} loses a point.`;
    case 'false-mia':
      return `No Mia: ${name} loses a point.`;
    case 'forfeit':
      return `${name} forfeits.`;
  }
}

function tellScores(points: readonly number[], names: readonly string[]): string {
  return names.length > MOST_NAMED
    ? `Scores by seat: ${points.join(' ')}.`
    : `Scores: ${points.map((score, seat) => `${names[seat]} (${score})`).join(', ')}.`;
}

/** Rolling and looking get no line, so the log never holds a roll that was not shown. */
function tell(event: MiaEvent, { names }: MatchInfo<MiaTypes>): LogLine | undefined {
  const about = (seat: Seat, deed: string): LogLine => ({ seat, text: `${names[seat]} ${deed}.` });
  switch (event.type) {
    case 'round-started':
      return { text: `Round ${event.round}: ${names[event.order[0]]} starts.` };
    case 'rolled':
    case 'looked':
      return undefined;
    case 'announced':
      return about(
        event.seat,
        event.looked
          ? `looks and announces ${spoken(event.value)}`
          : `announces ${spoken(event.value)} blind`,
      );
    case 'checked':
      return about(event.seat, `checks ${names[event.announcer]}`);
    case 'shown':
      return about(event.seat, `had ${spoken(event.roll)}`);
    case 'penalised': {
      const text = tellPenalty(event.reason, event.seats, names);
      return event.seats.length === 1 ? { seat: event.seats[0], text } : { text };
    }
    case 'dropped-out':
      return about(event.seat, 'is out');
    case 'round-ended':
      return { text: tellScores(event.points, names) };
    case 'game-ended':
      return event.winners.length === 1
        ? about(event.winners[0], 'wins')
        : { text: `${listed(event.winners.map((seat) => names[seat]))} draw.` };
  }
}

export const miaCommentary: Commentary<MiaTypes> = { tell };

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

import { counted, listed, range, type Seat } from '@parlor/core';
import { type Goal, goalOf, type Progress, progressOf, type RiskView } from '@parlor/core/risk';
import type { LogLine } from '../commentary.ts';
import type { RiskCast } from './feed.ts';

/** Such as "hold Asia and Africa". */
export function goalInWords(goal: Goal, names: readonly string[]): string {
  switch (goal.kind) {
    case 'capitals':
      return 'hold all the capitals';
    case 'continents':
      return `hold ${listed(goal.continents)}`;
    case 'rival':
      return `put out ${names[goal.seat]}`;
    case 'territories': {
      const land = `hold ${counted(goal.count, 'territory', 'territories')}`;
      return goal.armies > 1 ? `${land} with ${goal.armies} armies on each` : land;
    }
  }
}

/** A seat's goal, and how far it has come. */
export interface ShownGoal extends Progress {
  readonly seat: Seat;
  readonly goal: Goal;
  /** Such as "hold Asia and Africa". */
  readonly task: string;
  /** Such as "7/18", or for a rival "5 left". */
  readonly tally: string;
}

const WAYS_TO_WIN = {
  share: 'holding the share of the map',
  capitals: 'holding all the capitals',
  missions: 'fulfilling a mission',
};

/** Undefined in a game for the whole map, for a mission that is hidden, and until all capitals are named. */
export function shownGoal(view: RiskView, { terms, names }: RiskCast, seat: Seat): ShownGoal | undefined {
  const { goal: setting, share } = terms.settings;
  const goal = setting === 'world' ? undefined : goalOf(view, terms, seat);
  if (goal === undefined || (goal.kind === 'capitals' && view.turn === 0)) return undefined;
  const progress = progressOf(view, terms, seat, goal);
  const { held, needed } = progress;
  const formerRival = goal.kind === 'territories' ? goal.formerRival : undefined;
  const why = formerRival === undefined ? '' : `, now that ${names[formerRival]} is out`;
  return {
    ...progress,
    seat,
    goal,
    task: goalInWords(goal, names) + (setting === 'share' ? ` (${share}%)` : why),
    tally: goal.kind === 'rival' ? `${needed} left` : `${held}/${needed}`,
  };
}

/** All that the viewer may see, by seat. */
export const shownGoals = (view: RiskView, cast: RiskCast): ShownGoal[] =>
  range(view.players.length).flatMap((seat) => shownGoal(view, cast, seat) ?? []);

/** What stands in for a goal that `shownGoal` does not give. */
export function pendingGoal({ phase, capitals }: RiskView): string {
  if (capitals) return 'hold all the capitals, which are named after the opening';
  return phase === 'claim' ? 'secret, and given once the map is claimed' : 'secret';
}

/** How a finished game with a goal was won, and each seat's mission. */
export function epilogue(view: RiskView, cast: RiskCast): LogLine[] {
  const { wonBy, mover, missions, players } = view;
  const isLastOneLeft = players.filter(({ status }) => status === 'playing').length === 1;
  const how = wonBy ? WAYS_TO_WIN[wonBy] : isLastOneLeft && 'being the last one left';
  if (cast.terms.settings.goal === 'world') return [];
  const revealed = (missions ? shownGoals(view, cast) : []).map(({ seat, task, tally }) => {
    const state = wonBy && seat === mover ? 'done' : players[seat].status === 'playing' ? tally : 'out';
    return { seat, text: `To ${task}: ${state}.` };
  });
  return [...(how ? [{ text: `Won by ${how}.` }] : []), ...revealed];
}

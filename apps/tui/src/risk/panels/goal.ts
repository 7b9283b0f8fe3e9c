import type { Seat } from '@parlor/core';
import { holdingNamed, type RiskTypes } from '@parlor/core/risk';
import { pendingGoal, type ShownGoal, shownGoals } from '@parlor/observers/risk';
import {
  bar,
  COLOURS,
  cut,
  fit,
  type Line,
  lineWidth,
  muted,
  paragraph,
  seatChip,
  seriesColour,
  strong,
  tinted,
} from '../../canvas/index.ts';
import type { ShownTable } from '../../table/index.ts';
import { flow, holdingLine, seatMark } from './spans.ts';

type Table = ShownTable<RiskTypes>;

export const CAPITAL = '★';
/** Marks a territory that one's mission still needs. */
export const WANTED = '◆';

const BAR_WIDTH = 10;
const LONGEST_NAME = 16;
const MOST_WANTED = 24;
const DIALOG_WIDTH = 68;

export const goalTitle = ({ view }: Table): string => (view.missions ? 'Mission' : 'Goal');

function progressLine({ goal, seat, held, needed, tally }: ShownGoal): Line {
  const share = Math.min(1, held / Math.max(1, needed));
  return goal.kind === 'rival'
    ? [strong(tally)]
    : [...bar(share, BAR_WIDTH, seriesColour(seat)), ' ', strong(tally)];
}

/** The row under the map: the seat's goal and its progress, then the others' where all have the same. */
export function goalLine(table: Table, own: Seat, width: number): Line {
  const { view } = table;
  const goals = shownGoals(view, table).filter(({ seat }) => view.players[seat].status === 'playing');
  const mine = goals.find(({ seat }) => seat === own);
  const title = strong(`${goalTitle(table)}: `, COLOURS.accent);
  const task = mine?.task ?? (view.missions ? undefined : goals.at(0)?.task);
  if (task === undefined) return [title, muted(pendingGoal(view))];
  const others = view.missions ? [] : goals.filter(({ seat }) => seat !== own);
  const standing: Line = [
    ...(mine
      ? ['  ', seatMark(mine.goal.kind === 'rival' ? mine.goal.seat : own), ' ', ...progressLine(mine)]
      : []),
    ...others.flatMap(({ seat, held }) => ['  ', seatMark(seat), ` ${held}`]),
  ];
  const line = [title, cut(task, width - lineWidth([title, ...standing])), ...standing];
  const key = [strong('  o'), muted(' more')];
  return lineWidth([...line, ...key]) <= width ? [...line, ...key] : line;
}

/** The dialog: each goal that may be seen, the capitals, and what the seat's mission still needs. */
export function goalDetails(table: Table, own: Seat): Line[] {
  const { view, terms, names } = table;
  const goals = shownGoals(view, table);
  if (goals.length === 0)
    return paragraph(
      `The ${goalTitle(table).toLowerCase()} is ${view.capitals ? 'to ' : ''}${pendingGoal(view)}.`,
      DIALOG_WIDTH,
    );
  const rows = goals.flatMap((shown): Line[] => {
    const { seat, task } = shown;
    const capital = view.capitals?.[seat];
    const standing = [
      seatChip(seat),
      ` ${fit(cut(names[seat], LONGEST_NAME), LONGEST_NAME)} `,
      ...progressLine(shown),
    ];
    if (view.missions) return [standing, [`    to ${cut(task, DIALOG_WIDTH - 7)}`]];
    if (!capital) return [standing];
    return [
      [
        ...standing,
        tinted(`  ${CAPITAL} `, COLOURS.accent),
        ...holdingLine(holdingNamed(view, terms.board, capital), 28),
      ],
    ];
  });
  if (!view.missions) return [[`To win, ${goals[0].task} on your own move.`], [], ...rows];
  const wanted = goals.length === 1 && goals[0].seat === own ? goals[0].wanted : [];
  const listed = wanted.slice(0, MOST_WANTED).map((place) => holdingLine(view.territories[place], 20));
  if (wanted.length > listed.length) listed.push([muted(`and ${wanted.length - listed.length} more`)]);
  return listed.length === 0 ? rows : [...rows, [], [muted('Still to take:')], ...flow(listed, DIALOG_WIDTH)];
}

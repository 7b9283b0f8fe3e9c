import { type PenaltyReason, spoken } from '@parlor/core/mia';
import type { Ending } from '@parlor/observers/mia';
import { type Canvas, fit, type Line, muted, paintHeading, seatChip, strong } from '../canvas/index.ts';

const CAUSES: Readonly<Record<PenaltyReason, string>> = {
  'caught-lying': 'lied',
  'checked-wrongly': 'held',
  'too-low': 'too low',
  mia: 'Mia!',
  'false-mia': 'lied',
  forfeit: 'forfeit',
};

function row({ round, announcements, roll, reason, losers }: Ending): Line {
  const last = announcements.at(-1);
  return [
    muted(`${fit(round, 3, 'right')} `),
    ...(last ? [seatChip(last.seat), strong(` ${fit(spoken(last.value), 4)}`)] : [fit('', 8)]),
    fit(roll ? `had ${spoken(roll)}` : '', 8),
    muted(fit(CAUSES[reason], 8)),
    losers.length === 1 ? seatChip(losers[0]) : 'rest',
    ' −1',
  ];
}

/** The last announcement of each round, what lay under the cup, and who paid. */
export function paintEarlierRounds(canvas: Canvas, endings: readonly Ending[]): void {
  paintHeading(canvas, 'Earlier rounds').lines(
    endings.length > 0 ? endings.map(row) : [[muted('None yet.')]],
  );
}

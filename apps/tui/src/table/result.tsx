import { headline } from '@parlor/boards/common';
import { listed, type Outcome, range } from '@parlor/core';
import type { LogLine } from '@parlor/observers';
import type { Known } from '@parlor/table/client';
import type { Debrief, Ranking } from '@parlor/table/protocol';
import type { ReactNode } from 'react';
import { COLOURS, cut, fit, type Line, muted, seatChip, strong, widthOf, wrap } from '../canvas/index.ts';
import type { Bindings } from '../stage/index.ts';
import { spellUnranked } from '../stored/index.ts';
import { Dialog } from '../widgets/index.ts';

const LONGEST_NAME = 28;
const TEXT_WIDTH = 66;
const MOST_REMARK_ROWS = 6;
/** What a dialog holds in the smallest window. */
const MOST_ROWS = 18;
const DEBRIEF_WIDTH = 72;

interface ResultProps {
  readonly known: Known;
  readonly outcome: Outcome;
  /** Of a game whose luck follows from one. */
  readonly seed: number | undefined;
  readonly epilogue?: readonly LogLine[];
  readonly debrief: Debrief['lines'];
  readonly keys: Bindings;
}

function rankingLines(ranking: Ranking): string[] {
  if (ranking === 'unstored') return [];
  if (ranking === 'ranked') return ['It counts on the leaderboard.'];
  return [ranking === 'guests' ? 'Not ranked: nobody played with a profile.' : spellUnranked(ranking)];
}

/** Those who share the keyboard share the rows, and each gets the whole sentences that fit. */
function debriefRows(debrief: Debrief['lines'], room: number): Line[] {
  if (debrief === null) return [[muted('The coach is looking at your game…')]].slice(0, room);
  const seats = [...new Set(debrief.map(({ seat }) => seat))];
  const shared = seats.length > 1;
  return seats.flatMap((seat) => {
    const rows: Line[] = [];
    for (const { kind, text } of debrief.filter((line) => line.seat === seat)) {
      const wrapped = wrap(text, DEBRIEF_WIDTH - (shared ? 4 : 0));
      if (rows.length + wrapped.length > room / seats.length) continue;
      for (const row of wrapped) {
        const margin = shared ? [rows.length === 0 ? seatChip(seat) : '   ', ' '] : [];
        rows.push([...margin, kind === 'record' ? strong(row, COLOURS.good) : row]);
      }
    }
    return rows;
  });
}

export function Result({ known, outcome, seed, epilogue = [], debrief, keys }: ResultProps): ReactNode {
  const { about, players, seats, ranking } = known;
  const { places, scores, turns, cutOff } = outcome;
  const names = players.map((name) => cut(name, LONGEST_NAME));
  const nameWidth = Math.max(12, ...names.map(widthOf));
  const rows = range(names.length)
    .sort((one, other) => places[one] - places[other])
    .map((seat): Line => [
      muted(fit(`${places[seat]}.`, 4)),
      seatChip(seat),
      { text: ` ${fit(names[seat], nameWidth)}`, bold: places[seat] === 1 },
      strong(fit(scores[seat], 8, 'right')),
    ]);
  const heading: Line = [muted(fit(about.scoreUnit, nameWidth + 16, 'right'))];
  const ending = `${cutOff ? 'The limit ended it in' : 'Over in'} ${about.turnUnit} ${turns}${seed === undefined ? '' : ` · seed ${seed}`}`;
  const eager = names.filter((_, seat) => seats[seat].wantsRematch);
  const told = epilogue.flatMap(({ seat, text }) =>
    wrap(text, TEXT_WIDTH).map((row, index): Line =>
      seat === undefined ? [row] : [index === 0 ? seatChip(seat) : '   ', ` ${row}`],
    ),
  );
  const remarks = seats
    .flatMap(({ fault, resigned }, seat) => {
      if (resigned) return `${names[seat]} resigned.`;
      return fault === undefined ? [] : wrap(`${names[seat]} forfeited. ${fault}`, TEXT_WIDTH);
    })
    .concat(eager.length > 0 ? wrap(`Ready for a rematch: ${listed(eager)}.`, TEXT_WIDTH) : [])
    .slice(0, Math.max(1, MOST_REMARK_ROWS - told.length))
    .map((row): Line => [row]);
  const above = [heading, ...rows, [], ...told, ...remarks];
  const below = [ending, ...rankingLines(ranking)].map((text) => [muted(text)]);
  const coached = debriefRows(debrief, Math.max(0, MOST_ROWS - above.length - below.length - 1));
  const lines = [...above, ...coached, ...(coached.length > 0 ? [[]] : []), ...below];
  return <Dialog level="notice" title={headline(outcome, names)} lines={lines} keys={keys} />;
}

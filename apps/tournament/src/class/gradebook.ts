import { join } from 'node:path';
import { ranksOf, type Summary } from '@parlor/arena/tournament';
import { writeWhole } from '@parlor/platform';
import type { Cell, Sheet } from '../reports/subject.ts';
import type { Student } from './student.ts';

const MOST_TWINS_NAMED = 10;

const rounded = (cell: Cell): Cell => (typeof cell === 'number' ? Number(cell.toFixed(4)) : cell);

const twinsOf = ({ sameAs }: Student): string =>
  sameAs.length > MOST_TWINS_NAMED
    ? `${sameAs.slice(0, MOST_TWINS_NAMED).join(', ')} and ${sameAs.length - MOST_TWINS_NAMED} others`
    : sameAs.join(', ');

function remarkOn(player: string, { gauntlet, finished, faults }: Summary): string | null {
  if (gauntlet?.includes(player)) return 'It is an opponent in the gauntlet.';
  if (!finished) return 'The run was stopped, so this is not final.';
  const fault = faults.find((first) => first.player === player);
  return fault ? `First fault: ${fault.reason}` : null;
}

/** One row a student, by rank, and then those who have none. */
export function gradebookOf(students: readonly Student[], summary: Summary): Sheet {
  const ranks = ranksOf(summary);
  const anonymous = students.some(({ name, player }) => name !== player);
  const placeOf = ({ player }: Student): number => ranks.get(player) ?? summary.players.length + 1;
  const rowOf = (student: Student): Cell[] => {
    const { id, name, player, late, program, reason } = student;
    const rank = ranks.get(player);
    const row =
      rank === undefined ? undefined : summary.standings.find((standing) => standing.player === player);
    return [
      ...[id, name, ...(anonymous ? [player] : []), rank ?? null],
      ...(row ? [row.share, ...row.shareInterval, row.games, row.faults] : [null, null, null, null, null]),
      ...[late ? 'late' : null, program ?? null, twinsOf(student) || null],
      reason ?? remarkOn(player, summary),
    ];
  };
  return {
    name: 'Gradebook',
    rows: [
      [
        'id',
        'name',
        ...(anonymous ? ['shown as'] : []),
        'rank',
        'share',
        'share low',
        'share high',
        'games',
        'faults',
        'late',
        'program',
        'identical to',
        'reason',
      ],
      ...students
        .toSorted((one, other) => placeOf(one) - placeOf(other) || one.name.localeCompare(other.name, 'en'))
        .map(rowOf),
    ],
    forReading: true,
    formats: { share: '0.0%', 'share low': '0.0%', 'share high': '0.0%' },
  };
}

/** Gives the file's path. */
export async function writeGradebook(folder: string, { rows }: Sheet): Promise<string> {
  const { csvText } = await import('../reports/csv.ts');
  const file = join(folder, 'gradebook.csv');
  // Without a byte-order mark, Excel misreads names with accents.
  await writeWhole(file, `\ufeff${csvText(rows.map((cells) => cells.map(rounded)))}`);
  return file;
}

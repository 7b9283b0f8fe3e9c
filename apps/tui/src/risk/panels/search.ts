import { highlighted, type Line, muted, strong } from '../../canvas/index.ts';
import type { Search } from '../moving/use-cursor.ts';
import type { Move } from '../moving/use-move.ts';
import { holdingLine } from './spans.ts';

export function searchLines(
  { view, intent }: Move,
  { query, matches }: Search,
  width: number,
  rows: number,
): Line[] {
  const first = Math.max(0, matches.findIndex((place) => place === intent.cursor) - rows + 2);
  const listed = matches
    .slice(first, first + rows - 1)
    .map((place) => [
      place === intent.cursor ? '▸ ' : '  ',
      ...holdingLine(view.territories[place], width - 2),
    ]);
  const none = intent.step === 'target' ? 'No such target.' : 'No such territory.';
  return [
    [muted('find '), strong(query), highlighted(' ')],
    ...(listed.length > 0 ? listed : [[muted(none)]]),
  ];
}

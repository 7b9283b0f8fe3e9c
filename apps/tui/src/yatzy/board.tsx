import { type Scene, scenesOf, throwInWords } from '@parlor/boards/yatzy';
import { useAnimation, useObserved } from '@parlor/boards/hooks';
import { sheetKindOf, type YatzyTypes } from '@parlor/core/yatzy';
import { yatzyStandings } from '@parlor/observers/yatzy';
import { type ReactNode, useMemo } from 'react';
import { cut, type Line, muted, seatChip, strong } from '../canvas/index.ts';
import type { BoardProps } from '../table/index.ts';
import { Screen } from '../widgets/index.ts';
import { paintTable } from './layout.ts';
import { useMove } from './use-move.ts';

function statusOf(scene: Scene, names: readonly string[]): Line {
  const { seat } = scene;
  if (seat === null) return [];
  return [seatChip(seat), strong(` ${cut(names[seat], 20)}`), muted(` · ${throwInWords(scene)}`)];
}

export function Board({ table }: BoardProps<YatzyTypes>): ReactNode {
  const { feed, names, terms } = table;
  const standings = useObserved(useMemo(() => yatzyStandings(feed), [feed])) ?? [];
  const scenes = scenesOf(
    table,
    table.steps,
    table.showing !== undefined && terms.rights[table.showing.seat].person,
  );
  const scene = scenes[useAnimation(table, scenes.length) ?? 0];
  const { move, keys, shortcuts } = useMove(table);

  const kind = sheetKindOf(terms.settings);
  const details = [
    `turn ${scene.turn} of ${kind.boxes.length}`,
    ...(terms.settings.order === 'forced' ? ['forced order'] : []),
  ];
  return (
    <Screen
      title={kind.title}
      details={details}
      status={statusOf(scene, names)}
      paint={(body) => paintTable(body, { table, scene, move, standings })}
      keys={keys}
      shortcuts={shortcuts}
    />
  );
}

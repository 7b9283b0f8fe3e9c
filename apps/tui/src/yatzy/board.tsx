import { type Scene, scenesOf, throwInWords } from '@parlor/boards/yatzy';
import { useAnimation, useObserved } from '@parlor/boards/hooks';
import { titleOf } from '@parlor/core';
import { sheetKindOf, yatzyPad, type YatzyTypes } from '@parlor/core/yatzy';
import { yatzyStandings } from '@parlor/observers/yatzy';
import { type ReactNode, useMemo } from 'react';
import { cut, type Line, muted, seatChip, strong } from '../canvas/index.ts';
import type { Bindings } from '../stage/index.ts';
import type { BoardProps } from '../table/index.ts';
import { Screen } from '../widgets/index.ts';
import { paintTable, type Picture } from './layout.ts';
import { useMove } from './use-move.ts';

function statusOf(scene: Scene, names: readonly string[]): Line {
  const { seat } = scene;
  if (seat === null) return [];
  return [seatChip(seat), strong(` ${cut(names[seat], 20)}`), muted(` · ${throwInWords(scene)}`)];
}

interface YatzyScreenProps {
  readonly picture: Picture;
  readonly keys: Bindings;
  readonly shortcuts: Bindings | undefined;
  /** It is a score pad. */
  readonly real?: boolean;
}

export function YatzyScreen({ picture, keys, shortcuts, real }: YatzyScreenProps): ReactNode {
  const { table, scene } = picture;
  const { settings } = table.terms;
  const kind = sheetKindOf(settings);
  const details = [
    `turn ${scene.turn} of ${kind.boxes.length}`,
    ...(settings.order === 'forced' ? ['forced order'] : []),
  ];
  return (
    <Screen
      title={real ? titleOf(yatzyPad, settings) : kind.title}
      details={details}
      status={statusOf(scene, table.names)}
      paint={(body) => paintTable(body, picture)}
      keys={keys}
      shortcuts={shortcuts}
    />
  );
}

export function Board({ table }: BoardProps<YatzyTypes>): ReactNode {
  const { feed, terms } = table;
  const standings = useObserved(useMemo(() => yatzyStandings(feed), [feed])) ?? [];
  const scenes = scenesOf(
    table,
    table.steps,
    table.showing !== undefined && terms.rights[table.showing.seat].person,
  );
  const scene = scenes[useAnimation(table, scenes.length) ?? 0];
  const { move, keys, shortcuts } = useMove(table);
  return <YatzyScreen picture={{ table, scene, move, standings }} keys={keys} shortcuts={shortcuts} />;
}

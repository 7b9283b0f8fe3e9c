import type { GameDefinition } from '@parlor/arena';
import { changedSettings, clamp } from '@parlor/core';
import { type ReactNode, useMemo, useState } from 'react';
import { bind, KEYS, stepOf, useBodySize } from '../stage/index.ts';
import type { BoardProps } from '../table/index.ts';
import { Screen } from '../widgets/index.ts';
import { layoutOf, paintTable } from './layout.ts';
import { useChoosing } from './use-choosing.ts';

/** At a served table, the game's file may be on the server alone. */
export type NamedGame = Pick<GameDefinition, 'name' | 'title'> &
  Partial<Pick<GameDefinition, 'settings' | 'hasSecrets'>>;

export function boardFor(game: NamedGame): (props: BoardProps) => ReactNode {
  return function Board({ table }: BoardProps): ReactNode {
    const { view, text: shown, question, terms, steps } = table;
    const text = useMemo(() => (shown ?? JSON.stringify(view)).split('\n'), [shown, view]);
    const offers = useMemo(
      () =>
        (question?.choices ?? []).map(({ action, label }) => ({
          action,
          label: label ?? JSON.stringify(action),
        })),
      [question],
    );
    const layout = layoutOf(useBodySize(), text);
    const choosing = useChoosing(table, offers, layout.choices.width);
    const [wantedTop, setTop] = useState(0);
    const lastTop = Math.max(0, text.length - layout.textRows);
    const top = Math.min(wantedTop, lastTop);
    const scroll = (key: string): void =>
      setTop(clamp(top + stepOf(key) * (layout.textRows - 1), 0, lastTop));
    return (
      <Screen
        title={game.title}
        details={[
          ...(game.settings ? changedSettings(game.settings, terms.settings) : []),
          `move ${steps + Number(!table.outcome)}`,
        ]}
        paint={(body) => paintTable(body, { table, text, top, choosing })}
        keys={[...choosing.keys, lastTop > 0 && bind(KEYS.pages, 'scroll', scroll)]}
        onText={choosing.onText}
      />
    );
  };
}

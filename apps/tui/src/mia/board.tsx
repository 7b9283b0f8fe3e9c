import { roundInWords, sceneOf } from '@parlor/boards/mia';
import { useAnimation, useObserved } from '@parlor/boards/hooks';
import { mia, type MiaTypes } from '@parlor/core/mia';
import { endingsOf, habitsOf } from '@parlor/observers/mia';
import { type ReactNode, useMemo } from 'react';
import { type Canvas, cut } from '../canvas/index.ts';
import type { BoardProps } from '../table/index.ts';
import { Dialog, Screen } from '../widgets/index.ts';
import { PICTURES } from './felt.ts';
import { paintTable } from './layout.ts';
import { useTurn } from './use-turn.ts';

/** Short enough for two to stand in a line. */
const LONGEST_NAME = 16;

export function Board({ table }: BoardProps<MiaTypes>): ReactNode {
  const { feed, view, showing, terms } = table;
  const endings = useObserved(useMemo(() => endingsOf(feed), [feed])) ?? [];
  const habits = useObserved(useMemo(() => habitsOf(feed), [feed])) ?? [];
  const scene = sceneOf(
    { ...table, names: table.names.map((name) => cut(name, LONGEST_NAME)) },
    endings.at(0),
  );
  const turn = useTurn(table, scene.names);
  const shaking = showing?.events[0].type === 'rolled';
  const picture = useAnimation(table, shaking || scene.dice !== undefined ? PICTURES : 1);

  const paint = (body: Canvas): void =>
    paintTable(body, { table, scene, turn, motion: { picture, shaking }, endings, habits });
  return (
    <>
      <Screen
        title={mia.title}
        details={[roundInWords(scene, terms.settings)]}
        paint={paint}
        keys={turn?.keys ?? []}
      />
      {turn?.warning && (
        <Dialog
          title="Too low"
          lines={[[`${turn.picked} does not beat ${view.standing}.`], ['Announce it, and you lose a point.']]}
          keys={turn.warning}
        />
      )}
    </>
  );
}

import { logBefore } from '@parlor/boards/common';
import { detailsOf, frameAt, framesOf } from '@parlor/boards/farkle';
import { useAnimation, useObserved } from '@parlor/boards/hooks';
import { farkle, type FarkleTypes } from '@parlor/core/farkle';
import { farkleCommentary, farkleScenes } from '@parlor/observers/farkle';
import { type ReactNode, useMemo } from 'react';
import type { BoardProps } from '../table/index.ts';
import { Screen } from '../widgets/index.ts';
import { paintTable } from './layout.ts';
import { useDecision } from './use-decision.ts';

export function Board({
  table,
  title = farkle.title,
}: BoardProps<FarkleTypes> & { readonly title?: string }): ReactNode {
  const { feed, showing, terms } = table;
  const scenes = useObserved(useMemo(() => farkleScenes(feed), [feed])) ?? [];
  const frames = showing ? framesOf(scenes, terms.rights[showing.seat].person) : [];
  const frame = frameAt(scenes, frames, useAnimation(table, frames.length));
  const decision = useDecision(table);
  if (frame === undefined) return null;

  // At the instant pace the scenes run ahead of a question that has just been answered.
  const { turn, mover, turnTotal } = frame.scene;
  const isOpen = turn === table.view.turn && mover === table.view.mover && turnTotal === table.view.turnTotal;
  const log = logBefore(table, frame.toCome, farkleCommentary);
  return (
    <Screen
      title={title}
      details={detailsOf(frame.scene, table)}
      keys={decision?.keys ?? []}
      shortcuts={decision?.shortcuts}
      paint={(body) => paintTable(body, { frame, decision: isOpen ? decision : undefined, log, cast: table })}
    />
  );
}

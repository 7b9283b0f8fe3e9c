import { logBefore, toned } from '@parlor/boards/common';
import { detailsOf, restingScene, type Scene, scenesOf } from '@parlor/boards/mancala';
import { useAnimation, useObserved } from '@parlor/boards/hooks';
import { mancala, type MancalaTypes, type PowerUp } from '@parlor/core/mancala';
import { mancalaCommentary, type Progress, progressOf } from '@parlor/observers/mancala';
import { type ReactNode, useMemo } from 'react';
import { pairwise, startWith } from 'rxjs';
import type { Canvas } from '../canvas/index.ts';
import type { BoardProps, ShownTable } from '../table/index.ts';
import { Screen } from '../widgets/index.ts';
import { paintTable } from './layout.ts';
import type { Player } from './panels.ts';
import { usePicking } from './use-picking.ts';

function useSowing(table: ShownTable<MancalaTypes>): Scene | undefined {
  const { showing } = table;
  const scenes = useMemo(() => (showing ? scenesOf(showing.before, showing.events) : []), [showing]);
  const due = useAnimation(table, scenes.length);
  return due === undefined ? undefined : scenes.at(due);
}

// The panels lag behind a move that is being sown, so as not to give its end away.
function useProgress({ feed, showing }: ShownTable<MancalaTypes>): Progress | undefined {
  const pair = useObserved(useMemo(() => progressOf(feed).pipe(startWith(undefined), pairwise()), [feed]));
  return pair?.[showing ? 0 : 1];
}

function playersAt(
  { names, view, showing, actor }: ShownTable<MancalaTypes>,
  scene: Scene,
  armed: readonly PowerUp[],
): Player[] {
  const declared =
    showing?.events.flatMap((event) => (event.type === 'power-up' ? event.powerUp : [])) ?? armed;
  const inForce = [...(showing?.before ?? view).inForce, ...declared];
  return names.map((name, seat) => {
    const moving = seat === (showing?.seat ?? actor);
    const powerUps = { held: view.powerUps[seat], inForce: moving ? inForce : [] };
    return {
      seat,
      name,
      points: scene.points[seat],
      moving,
      powerUps: view.mode === 'arcade' ? powerUps : undefined,
    };
  });
}

export function Board({ table }: BoardProps<MancalaTypes>): ReactNode {
  const { view, viewer, showing, outcome, log } = table;
  const bottom = typeof viewer === 'number' ? viewer : 0;
  const picking = usePicking(table, bottom);
  const sowing = useSowing(table);
  const progress = useProgress(table);
  const scene =
    sowing ?? picking?.scene ?? restingScene(view, outcome ? [toned('muted', log[log.length - 1].text)] : []);
  const players = playersAt(table, scene, picking?.powerUps ?? []);
  const paint = (body: Canvas): void =>
    paintTable(body, {
      view,
      scene,
      offer: picking?.offer ?? [],
      bottom,
      players,
      log: logBefore(table, showing?.events ?? [], mancalaCommentary),
      progress,
    });
  return (
    <Screen
      title={mancala.title}
      details={detailsOf(showing?.before ?? view, table.terms.settings)}
      paint={paint}
      keys={picking?.keys ?? []}
      shortcuts={picking?.shortcuts}
    />
  );
}

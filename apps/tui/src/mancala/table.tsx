import type { Seat } from '@parlor/core';
import { ARCADE_TITLES, declarable, type MancalaTypes, type PowerUp } from '@parlor/core/mancala';
import type { LogLine } from '@parlor/observers';
import { mancalaCommentary, type Progress, progressOf } from '@parlor/observers/mancala';
import { type ReactNode, useMemo, useState } from 'react';
import { pairwise, startWith } from 'rxjs';
import { type Canvas, muted } from '../canvas/index.ts';
import { bind, type Bindings, KEYS, stepOf, stepped, useObserved } from '../stage/index.ts';
import { type Table, type TableKind, type TableProps, useAnimation } from '../table/index.ts';
import { Screen } from '../widgets/index.ts';
import { MANCALA_KEYS } from './keys.ts';
import { paintTable } from './layout.ts';
import type { Player } from './panels.ts';
import { likelyHole, playableHoles, previewOf } from './preview.ts';
import { restingScene, type Scene } from './scene.ts';
import { beatsOf, scenesOf } from './sowing.ts';

type MancalaTable = Table<MancalaTypes>;

interface Picked {
  readonly hole: number;
  readonly powerUps: readonly PowerUp[];
}

interface Picking {
  readonly scene: Scene;
  readonly powerUps: readonly PowerUp[];
  readonly keys: Bindings;
}

/** The move that a person is putting together. */
function usePicking({ question, view, steps, play }: MancalaTable, bottom: Seat): Picking | undefined {
  const [latest, setLatest] = useState<Picked & { readonly steps: number }>();
  if (question === undefined) return undefined;
  const { seat } = question;
  const picked: Picked = latest?.steps === steps ? latest : { hole: likelyHole(view, seat), powerUps: [] };
  const { hole, powerUps } = picked;
  const change = (part: Partial<Picked>): void => setLatest({ ...picked, ...part, steps });
  const holes = playableHoles(view);
  const step = (by: number): void => change({ hole: holes[stepped(holes.indexOf(hole), by, holes.length)] });
  const toggle = (powerUp: PowerUp): void =>
    change({ powerUps: declarable(view).filter((held) => powerUps.includes(held) !== (held === powerUp)) });
  const action = powerUps.length > 0 ? { hole, powerUps } : { hole };
  return {
    scene: previewOf(view, seat, action),
    powerUps,
    keys: [
      bind(KEYS.confirm, 'sow', () => play(action)),
      // The far row is numbered from right to left.
      bind(KEYS.leftRight, 'choose', (key) => step(seat === bottom ? stepOf(key) : -stepOf(key))),
      ...declarable(view).map((powerUp) =>
        bind(MANCALA_KEYS[powerUp], ARCADE_TITLES[powerUp], () => toggle(powerUp)),
      ),
      bind(MANCALA_KEYS.hole, 'hole', (key) => holes.includes(Number(key)) && change({ hole: Number(key) })),
    ],
  };
}

function useSowing(table: MancalaTable): Scene | undefined {
  const { showing } = table;
  const scenes = useMemo(() => (showing ? scenesOf(showing.before, showing.events) : []), [showing]);
  const due = useAnimation(table, scenes.length);
  return due === undefined ? undefined : scenes.at(due);
}

// The panels and the log lag behind a move that is being sown, so as not to give its end away.
function useProgress({ feed, showing }: MancalaTable): Progress | undefined {
  const pair = useObserved(useMemo(() => progressOf(feed).pipe(startWith(undefined), pairwise()), [feed]));
  return pair?.[showing ? 0 : 1];
}

function logSoFar({ log, showing, feed }: MancalaTable): readonly LogLine[] {
  const untold = showing?.events.filter((event) => mancalaCommentary.tell(event, feed)) ?? [];
  return log.slice(0, log.length - untold.length);
}

function playersAt(
  { names, view, showing, actor }: MancalaTable,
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

function Board({ table }: TableProps<MancalaTypes>): ReactNode {
  const { view, viewer, showing, outcome, log } = table;
  const bottom = typeof viewer === 'number' ? viewer : 0;
  const picking = usePicking(table, bottom);
  const sowing = useSowing(table);
  const progress = useProgress(table);
  const scene =
    sowing ?? picking?.scene ?? restingScene(view, outcome ? [muted(log[log.length - 1].text)] : []);
  const players = playersAt(table, scene, picking?.powerUps ?? []);
  const { turn, freeMove } = showing?.before ?? view;
  const paint = (body: Canvas): void =>
    paintTable(body, { view, scene, bottom, players, log: logSoFar(table), progress });
  const details = [view.mode, `turn ${turn}`, ...(freeMove ? ['free move'] : [])];
  return <Screen title="Mancala" details={details} paint={paint} keys={picking?.keys ?? []} />;
}

export const mancalaTable: TableKind<MancalaTypes> = {
  Board,
  usualOpponents: ['greedy'],
  beats: beatsOf,
  advice: ({ mode, opening }) =>
    mode === 'traditional' && opening === 'standard'
      ? 'The traditional game is solved: with four stones, the starter can win in the first turn. Against easy and above, try opening balanced or mode kalah.'
      : undefined,
};

import { likelyHole, playableHoles, previewOf, type Scene } from '@parlor/boards/mancala';
import type { Seat } from '@parlor/core';
import { ARCADE_TITLES, declarable, type MancalaTypes, type PowerUp } from '@parlor/core/mancala';
import { bind, type Bindings, KEYS, type KeySet, keySet, stepOf, stepped } from '../stage/index.ts';
import { type ShownTable, useDraft } from '../table/index.ts';

const MANCALA_KEYS = {
  hole: keySet('1-6', ...'123456'),
  'continue-turn': keySet('c'),
  'double-points': keySet('d'),
} as const satisfies Record<PowerUp | 'hole', KeySet>;

interface Picked {
  readonly hole: number;
  readonly powerUps: readonly PowerUp[];
}

interface Picking {
  readonly scene: Scene;
  readonly powerUps: readonly PowerUp[];
  readonly keys: Bindings;
  readonly shortcuts: Bindings;
}

/** The move that a person is putting together. */
export function usePicking(table: ShownTable<MancalaTypes>, bottom: Seat): Picking | undefined {
  const { question, view, suggested, play } = table;
  const [picked, change] = useDraft<Picked>(table);
  if (question === undefined) return undefined;
  const { seat } = question;
  const { hole = likelyHole(view, seat), powerUps = [] } = suggested ?? picked;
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
    ],
    shortcuts: [
      bind(MANCALA_KEYS.hole, 'hole', (key) => holes.includes(Number(key)) && change({ hole: Number(key) })),
    ],
  };
}

import { type Caption, toned } from '@parlor/boards/common';
import {
  actionOf,
  forcedHole,
  likelyHole,
  playableHoles,
  previewOf,
  restingScene,
  type Scene,
  seatToResign,
  toggledPowerUps,
} from '@parlor/boards/mancala';
import { useDraft } from '@parlor/boards/hooks';
import type { Seat } from '@parlor/core';
import { ARCADE_TITLES, declarable, type MancalaTypes, type PowerUp } from '@parlor/core/mancala';
import { bind, type Bindings, KEYS, type KeySet, keySet, stepOf, stepped } from '../stage/index.ts';
import type { ShownTable } from '../table/index.ts';

const MANCALA_KEYS = {
  end: keySet('e'),
  'continue-turn': keySet('c'),
  'double-points': keySet('d'),
} as const satisfies Record<PowerUp | 'end', KeySet>;

const holeKeys = (holes: number): KeySet =>
  keySet(holes > 1 ? `1-${holes}` : '1', ...'12345678'.slice(0, holes));

interface Picked {
  readonly hole: number;
  readonly powerUps: readonly PowerUp[];
  /** Enter was pressed before a hole was picked. */
  readonly prompted: boolean;
}

interface Picking {
  readonly scene: Scene;
  /** To end a decided game. */
  readonly offer: Caption;
  readonly powerUps: readonly PowerUp[];
  readonly keys: Bindings;
  readonly shortcuts: Bindings;
}

/** The move that a person is putting together. */
export function usePicking(table: ShownTable<MancalaTypes>, bottom: Seat): Picking | undefined {
  const { question, view, suggested, play } = table;
  const [picked, change] = useDraft<Picked>(table.serial);
  if (question === undefined) return undefined;
  const { seat } = question;
  const { hole = forcedHole(view), powerUps = [] } = suggested ?? picked;
  const holes = playableHoles(view);
  const step = (by: number): void =>
    change({
      hole:
        hole === undefined ? likelyHole(view, seat) : holes[stepped(holes.indexOf(hole), by, holes.length)],
    });
  const toggle = (powerUp: PowerUp): void => change({ powerUps: toggledPowerUps(view, powerUps, powerUp) });
  const action = hole === undefined ? undefined : actionOf(hole, powerUps);
  const loser = seatToResign(table, table.held);
  const prompt = toned(picked.prompted ? 'accent' : 'muted', 'Pick a hole with ← → or its digit.');
  return {
    scene: action ? previewOf(view, seat, action) : restingScene(view, [prompt]),
    offer:
      loser === undefined
        ? []
        : [
            toned('accent', `${table.names[1 - loser]} cannot be caught.`),
            ' ',
            toned('strong', 'e'),
            ' ends the game now.',
          ],
    powerUps,
    keys: [
      bind(KEYS.confirm, 'sow', () => (action ? play(action) : change({ prompted: true }))),
      loser !== undefined && bind(MANCALA_KEYS.end, 'end', () => table.send({ type: 'resign', seat: loser })),
      // The far row is numbered from right to left.
      bind(KEYS.leftRight, 'choose', (key) => step(seat === bottom ? stepOf(key) : -stepOf(key))),
      ...declarable(view).map((powerUp) =>
        bind(MANCALA_KEYS[powerUp], ARCADE_TITLES[powerUp], () => toggle(powerUp)),
      ),
    ],
    shortcuts: [
      bind(
        holeKeys(view.south.length),
        'hole',
        (key) => holes.includes(Number(key)) && change({ hole: Number(key) }),
      ),
    ],
  };
}

import { range, sum } from '@parlor/core';
import type { FarkleEvent, Keep } from '@parlor/core/farkle';
import type { Scene } from '@parlor/observers/farkle';

const TICKS_A_BEAT = 6;
/** A bot's throw lies untouched for this long before it picks. */
const LOOKING_TICKS = 3;
const TICKS: Readonly<Record<FarkleEvent['type'], number>> = {
  'turn-started': 0,
  thrown: 3,
  kept: LOOKING_TICKS + 5,
  banked: 6,
  farkled: 11,
  'final-round': 10,
  forfeited: 6,
  ended: 8,
};

/** One picture of the table. */
export interface Frame {
  readonly scene: Scene;
  readonly tumbling: boolean;
  /** The events of the step that are still to be seen, which the log must not give away. */
  readonly toCome: readonly FarkleEvent[];
}

/** People have seen their own pick already. */
const ticksOf = ({ type }: FarkleEvent, byPerson: boolean): number =>
  type === 'kept' && byPerson ? 0 : TICKS[type];

export const beats = (events: readonly FarkleEvent[], byPerson: boolean): number =>
  sum(events.map((event) => ticksOf(event, byPerson))) / TICKS_A_BEAT;

/** The pictures of one step, each shown for as long. */
export function framesOf(scenes: readonly Scene[], byPerson: boolean): Frame[] {
  const events = scenes.flatMap(({ event }) => event ?? []);
  return events.flatMap((event, index) => {
    const scene = scenes[index];
    const toCome = events.slice(index + 1);
    return range(ticksOf(event, byPerson)).map((tick): Frame => {
      if (event.type === 'thrown') {
        const roll = event.roll.map((face, place) => ((face * (tick + 2) + place * 5 + tick) % 6) + 1);
        return { scene: { ...scene, roll }, tumbling: true, toCome };
      }
      if (event.type !== 'kept' || tick >= LOOKING_TICKS) return { scene, tumbling: false, toCome };
      const untouched = { ...scene, event: undefined, kept: [], turnTotal: event.turnTotal - event.points };
      return { scene: untouched, tumbling: false, toCome: [event, ...toCome] };
    });
  });
}

/** The picture that is due, or the table at rest. Undefined until the first scene is known. */
export function frameAt(scenes: readonly Scene[], frames: readonly Frame[], due = 0): Frame | undefined {
  const scene = scenes.at(-1);
  return frames.at(due) ?? (scene && { scene, tumbling: false, toCome: [] });
}

/** The points of the turn that are not yet banked, with those of the dice that are picked. */
export function atStake({ event, turnTotal }: Scene, picked: Keep | undefined): number {
  const inPlay = event === undefined || event.type === 'thrown' || event.type === 'kept';
  return inPlay ? turnTotal + (picked?.points ?? 0) : 0;
}

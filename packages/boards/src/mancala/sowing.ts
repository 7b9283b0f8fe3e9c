import { counted, range, replaced, type Seat, sum } from '@parlor/core';
import {
  ARCADE_TITLES,
  type EventOf,
  HOLES,
  type MancalaEvent,
  type MancalaView,
  oppositeHole,
  type PowerUp,
  SIDES,
} from '@parlor/core/mancala';
import { specialEffect } from '@parlor/observers/mancala';
import { type Caption, toned } from '../common/index.ts';
import { type Banner, pitOf, restingScene, type Scene } from './scene.ts';

/** A change to the scene, and how many ticks it stays. One falling stone is one tick. */
interface Shot {
  readonly ticks: number;
  readonly change: (scene: Scene) => Scene;
}

const TICKS = { banner: 12, choice: 4, pickUp: 2, rest: 3, gather: 6 } as const;
const BEATS_A_TICK = 0.18;
/** Past this many ticks a move speeds up, so that a long relay doesn't drag. */
const UNHURRIED_TICKS = 40;

export const POWER_UP_EFFECTS: Readonly<Record<PowerUp, string>> = {
  'continue-turn': 'the first empty hole does not end the turn',
  'double-points': 'each stone sown into the store counts 2',
};

const CAUSES = {
  choice: 'Picks up',
  relay: 'Relay: picks up',
  'continue-turn': 'Continue Turn: picks up',
} as const;

const raised = (numbers: readonly number[], index: number, by: number): number[] =>
  replaced(numbers, index, numbers[index] + by);

const holePit = (seat: Seat, hole: number): number => pitOf({ side: SIDES[seat], hole });

const announcing = (banner: Banner): Shot => ({
  ticks: TICKS.banner,
  change: (scene) => ({ ...scene, banner, reminder: banner }),
});

function sowing({ seat, cause, from, into, pointsAStone }: EventOf<'sow'>): Shot[] {
  const source = pitOf(from);
  const caption = (inHand: number): Caption => [
    `${CAUSES[cause]} ${counted(into.length, 'stone')} from hole ${from.hole} · `,
    toned('accent', `${inHand} in hand`),
  ];
  const pointing: Shot = {
    ticks: cause === 'choice' ? TICKS.choice : 1,
    change: (scene) => ({
      ...scene,
      source,
      trail: [],
      target: undefined,
      banner: undefined,
      caption: caption(0),
    }),
  };
  const lifting: Shot = {
    ticks: TICKS.pickUp,
    change: (scene) => ({
      ...scene,
      stones: raised(scene.stones, source, -into.length),
      caption: caption(into.length),
    }),
  };
  const drops = into.map((place, index): Shot => ({
    ticks: 1,
    change: (scene) => ({
      ...scene,
      stones: raised(scene.stones, pitOf(place), 1),
      points: raised(scene.points, seat, place.hole === 'store' ? pointsAStone : 0),
      trail: into.slice(0, index + 1).map(pitOf),
      target: { pit: pitOf(place), word: '+1' },
      caption: caption(into.length - index - 1),
    }),
  }));
  return [pointing, lifting, ...drops];
}

/** Marks the holes, then moves their stones to the seat's store. */
function gathering(seat: Seat, pits: readonly number[], stones: number, word: string): Shot[] {
  const store = pitOf({ side: SIDES[seat], hole: 'store' });
  const caption = [toned('accent', `${word}: ${counted(stones, 'stone')} to the store`)];
  const gather = (scene: Scene): Scene => ({
    ...scene,
    stones: raised(scene.stones, store, stones).map((count, pit) => (pits.includes(pit) ? 0 : count)),
    points: raised(scene.points, seat, stones),
    target: { pit: store, word: `+${stones}` },
  });
  return [
    {
      ticks: TICKS.gather,
      change: (scene) => ({ ...scene, caption, source: undefined, target: undefined, trail: pits }),
    },
    { ticks: TICKS.gather, change: gather },
  ];
}

function shotsOf(event: MancalaEvent): Shot[] {
  switch (event.type) {
    case 'power-up':
      return [
        announcing({
          title: `Power-up: ${ARCADE_TITLES[event.powerUp]}`,
          text: POWER_UP_EFFECTS[event.powerUp],
        }),
      ];
    case 'special-stone':
      return [
        announcing({ title: `Special stone: ${ARCADE_TITLES[event.stone]}`, text: specialEffect(event) }),
      ];
    case 'sow':
      return sowing(event);
    case 'move': {
      const again = [toned('good', 'The last stone is in the store: a free move')];
      return [{ ticks: TICKS.rest, change: (scene) => (event.again ? { ...scene, caption: again } : scene) }];
    }
    case 'capture': {
      const { seat, hole, stones } = event;
      return gathering(seat, [holePit(seat, hole), holePit(1 - seat, oppositeHole(hole))], stones, 'Capture');
    }
    case 'sweep': {
      const row = range(HOLES).map((index) => holePit(event.seat, index + 1));
      return gathering(event.seat, row, event.stones, 'Sweep');
    }
    case 'forfeit':
    case 'game-over':
      return [];
  }
}

/** A move stone by stone: one scene a tick. */
export function scenesOf(before: MancalaView, events: readonly MancalaEvent[]): Scene[] {
  let scene = restingScene(before, []);
  return events.flatMap(shotsOf).flatMap(({ ticks, change }) => {
    scene = change(scene);
    return new Array<Scene>(ticks).fill(scene);
  });
}

export function beats(events: readonly MancalaEvent[]): number {
  const ticks = sum(events.flatMap(shotsOf).map((shot) => shot.ticks));
  return BEATS_A_TICK * Math.min(ticks, (ticks + UNHURRIED_TICKS) / 2);
}

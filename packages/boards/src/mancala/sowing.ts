import { counted, range, replaced, type Seat, sum } from '@parlor/core';
import {
  ARCADE_TITLES,
  type EventOf,
  type MancalaEvent,
  type MancalaView,
  oppositeHole,
  type Place,
  type PowerUp,
  SIDES,
} from '@parlor/core/mancala';
import { specialEffect } from '@parlor/observers/mancala';
import { type Caption, toned } from '../common/index.ts';
import { type Banner, holesOf, pitOf, restingScene, type Scene } from './scene.ts';

/** A change to the scene, and how many ticks it stays. One falling stone is one tick. */
interface Shot {
  readonly ticks: number;
  readonly change: (scene: Scene) => Scene;
}

const TICKS = { banner: 12, choice: 4, pickUp: 2, rest: 3, gather: 6 } as const;
const BEATS_A_TICK = 0.18;
/** Sowing keeps its pace for so many ticks, and then speeds up: by its first speed again with each `HASTENING_TICKS`. */
const UNHURRIED_TICKS = 12;
const HASTENING_TICKS = 6;
/** Stones that fall faster than this are shown several at a time. */
const PICTURES_A_TICK = 2;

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

const seatPit = (scene: Scene, seat: Seat, hole: Place['hole']): number =>
  pitOf(scene, { side: SIDES[seat], hole });

const announcing = (banner: Banner): Shot => ({
  ticks: TICKS.banner,
  change: (scene) => ({ ...scene, banner, reminder: banner }),
});

function sowing({ seat, cause, from, into, pointsAStone }: EventOf<'sow'>): Shot[] {
  const caption = (inHand: number): Caption => [
    `${CAUSES[cause]} ${counted(into.length, 'stone')} from hole ${from.hole} · `,
    toned('accent', `${inHand} in hand`),
  ];
  const pointing: Shot = {
    ticks: cause === 'choice' ? TICKS.choice : 1,
    change: (scene) => ({
      ...scene,
      source: pitOf(scene, from),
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
      stones: raised(scene.stones, pitOf(scene, from), -into.length),
      caption: caption(into.length),
    }),
  };
  const drops = into.map((place, index): Shot => ({
    ticks: 1,
    change: (scene) => ({
      ...scene,
      stones: raised(scene.stones, pitOf(scene, place), 1),
      points: raised(scene.points, seat, place.hole === 'store' ? pointsAStone : 0),
      trail: into.slice(0, index + 1).map((sown) => pitOf(scene, sown)),
      target: { pit: pitOf(scene, place), word: '+1' },
      caption: caption(into.length - index - 1),
    }),
  }));
  return [pointing, lifting, ...drops];
}

/** Marks the holes, then moves their stones to the seat's store. */
function gathering(seat: Seat, pitsOn: (scene: Scene) => number[], stones: number, word: string): Shot[] {
  const caption = [toned('accent', `${word}: ${counted(stones, 'stone')} to the store`)];
  const gather = (scene: Scene): Scene => ({
    ...scene,
    stones: raised(scene.stones, seatPit(scene, seat, 'store'), stones).map((count, pit) =>
      pitsOn(scene).includes(pit) ? 0 : count,
    ),
    points: raised(scene.points, seat, stones),
    target: { pit: seatPit(scene, seat, 'store'), word: `+${stones}` },
  });
  return [
    {
      ticks: TICKS.gather,
      change: (scene) => ({ ...scene, caption, source: undefined, target: undefined, trail: pitsOn(scene) }),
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
      const pair = (scene: Scene): number[] => [
        seatPit(scene, seat, hole),
        seatPit(scene, 1 - seat, oppositeHole(hole, holesOf(scene))),
      ];
      return gathering(seat, pair, stones, 'Capture');
    }
    case 'sweep': {
      const row = (scene: Scene): number[] =>
        range(holesOf(scene)).map((index) => seatPit(scene, event.seat, index + 1));
      return gathering(event.seat, row, event.stones, 'Sweep');
    }
    case 'forfeit':
    case 'game-over':
      return [];
  }
}

/** Only the sowing is hurried, so there is still time to read a banner and to see a capture. */
function pacedShots(events: readonly MancalaEvent[]): Shot[] {
  let sown = 0;
  return events.flatMap((event) =>
    shotsOf(event).map((shot) => {
      if (event.type !== 'sow') return shot;
      sown += shot.ticks;
      return { ...shot, ticks: shot.ticks / (1 + Math.max(0, sown - UNHURRIED_TICKS) / HASTENING_TICKS) };
    }),
  );
}

/** A move stone by stone, in pictures that are each shown for as long. */
export function scenesOf(before: MancalaView, events: readonly MancalaEvent[]): Scene[] {
  let scene = restingScene(before, []);
  let elapsed = 0;
  const scenes: Scene[] = [];
  for (const { ticks, change } of pacedShots(events)) {
    scene = change(scene);
    elapsed += ticks;
    while (scenes.length < elapsed * PICTURES_A_TICK) scenes.push(scene);
  }
  return scenes;
}

export const beats = (events: readonly MancalaEvent[]): number =>
  BEATS_A_TICK * sum(pacedShots(events).map(({ ticks }) => ticks));

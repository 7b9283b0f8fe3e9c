import type { Seat } from '@parlor/core';
import { DICE, type Dice, type FarkleEvent, type FarkleTypes } from '@parlor/core/farkle';
import { type Observable, map, scan } from 'rxjs';
import type { MatchInfo, Feed } from '../feed.ts';
import { type Race, raceAfter, raceAtStart } from './race.ts';

/** How the table looks after one event. One step can hold several: a keep, a farkle, the next first throw. */
export interface Scene {
  /** Undefined before the first event. */
  readonly event?: FarkleEvent;
  readonly turn: number;
  readonly mover: Seat;
  readonly roll: Dice;
  /** The dice of the roll that have been chosen. */
  readonly kept: Dice;
  readonly setAside: Dice;
  /** With what is kept. A bank leaves it standing until the next turn starts. */
  readonly turnTotal: number;
  /** The score to beat in the final round. */
  readonly toBeat: number | undefined;
  readonly race: Race;
}

function changesBy(event: FarkleEvent, scene: Scene, { terms }: MatchInfo<FarkleTypes>): Partial<Scene> {
  switch (event.type) {
    case 'turn-started':
      return { turn: event.turn, mover: event.seat, turnTotal: 0 };
    case 'thrown': {
      const setAside = event.roll.length === DICE ? [] : [...scene.setAside, ...scene.kept];
      return { roll: event.roll, kept: [], setAside };
    }
    case 'kept':
      return { kept: event.keep, turnTotal: event.turnTotal };
    case 'farkled':
      return { turnTotal: 0 };
    case 'banked':
      return { toBeat: scene.toBeat && Math.max(scene.toBeat, event.score) };
    case 'final-round':
      return { toBeat: event.score };
    case 'forfeited': {
      const scores = scene.race.map(({ score, forfeited }, seat) =>
        forfeited || seat === event.seat ? 0 : score,
      );
      const best = Math.max(...scores);
      return { toBeat: scene.toBeat && best >= terms.settings.target ? best : undefined };
    }
    default:
      return {};
  }
}

function scenesFrom(start: Scene, events: readonly FarkleEvent[], cast: MatchInfo<FarkleTypes>): Scene[] {
  let scene = start;
  return events.map(
    (event) =>
      (scene = {
        ...scene,
        ...changesBy(event, scene, cast),
        event,
        race: raceAfter(scene.race, event, cast),
      }),
  );
}

/** The scenes of each step, one an event. The last is how things stand. Follow a feed from its start. */
export function farkleScenes(feed: Feed<FarkleTypes>): Observable<readonly Scene[]> {
  const opening: Scene = {
    turn: 1,
    mover: 0,
    roll: [],
    kept: [],
    setAside: [],
    turnTotal: 0,
    toBeat: undefined,
    race: raceAtStart(feed),
  };
  return feed.updates.pipe(
    map(({ events }) => events),
    scan((scenes, events) => scenesFrom(scenes[scenes.length - 1], events, feed), [opening]),
  );
}

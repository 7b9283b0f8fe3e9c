import { replaced, type Seat } from '@parlor/core';
import { DICE, type Dice, type FarkleEvent, type FarkleTypes, isPenaltyDue } from '@parlor/core/farkle';
import { map, type Observable, scan } from 'rxjs';
import type { Feed, MatchInfo } from '../feed.ts';

const TURNS_KEPT = 20;

/** One player's game so far. */
export interface Runner {
  readonly score: number;
  /** Finished turns, and how many of them were farkles. */
  readonly turns: number;
  readonly farkles: number;
  /** Farkles in a row, as the penalty counts them. */
  readonly inARow: number;
  readonly bestTurn: number;
  /** What the latest turns did to the score, oldest first: 0 or less for a farkle. */
  readonly latest: readonly number[];
  /** The opening while it is still to be banked, if it asks more than any bank. Else 0. */
  readonly toOpen: number;
  readonly forfeited: boolean;
}

/** One entry a seat. */
export type Race = readonly Runner[];

const AT_THE_START: Omit<Runner, 'toOpen'> = {
  score: 0,
  turns: 0,
  farkles: 0,
  inARow: 0,
  bestTurn: 0,
  latest: [],
  forfeited: false,
};

const afterTurn = (runner: Runner, score: number): Runner => ({
  ...runner,
  score,
  turns: runner.turns + 1,
  inARow: 0,
  bestTurn: Math.max(runner.bestTurn, score - runner.score),
  latest: [...runner.latest.slice(1 - TURNS_KEPT), score - runner.score],
});

function raceAtStart({ names, terms }: MatchInfo<FarkleTypes>): Race {
  const { opening, minimum } = terms.settings;
  return names.map(() => ({ ...AT_THE_START, toOpen: opening > minimum ? opening : 0 }));
}

function raceAfter(race: Race, event: FarkleEvent, { terms }: MatchInfo<FarkleTypes>): Race {
  const changed = (seat: Seat, runner: Runner): Race => replaced(race, seat, runner);
  switch (event.type) {
    case 'banked':
      return changed(event.seat, { ...afterTurn(race[event.seat], event.score), toOpen: 0 });
    case 'farkled':
      return changed(event.seat, {
        ...afterTurn(race[event.seat], event.score),
        farkles: race[event.seat].farkles + 1,
        inARow: isPenaltyDue(event.inARow, terms.settings) ? 0 : event.inARow,
      });
    case 'forfeited':
      return changed(event.seat, { ...race[event.seat], forfeited: true });
    default:
      return race;
  }
}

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

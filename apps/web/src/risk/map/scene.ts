import {
  type GoalMarks,
  goalMarksOf,
  legalPicks,
  routeOf,
  shortCount,
  type Spotlight,
  spotlightOf,
  stagedOn,
  WATCHING,
} from '@parlor/boards/risk';
import type { Seat } from '@parlor/core';
import {
  type Atlas,
  atlasFor,
  enemyNeighbours,
  isFront,
  oneWayBorders,
  placeNamed,
  placesOf,
  type RiskEvent,
  type RiskTypes,
  type RiskView,
} from '@parlor/core/risk';
import { isOpening, type Setbacks } from '@parlor/observers/risk';
import type { Table } from '../../table/index.ts';
import { isOwnThrow, type Move } from '../use-move.ts';

/** What the map is to bring into view. */
export interface Focus {
  readonly needed: readonly number[];
  /** Shown too, as far as the map stays legible. */
  readonly wanted: readonly number[];
  /** Names the phase in which a person at this device decides. Undefined while others play. */
  readonly decision: string | undefined;
}

/** What stands out on the map just now. */
export interface Scene extends Spotlight, GoalMarks {
  /** In full colour: what can be picked, or what an event touched. */
  readonly lit: ReadonlySet<number>;
  /** Can be attacked from the selected territory. */
  readonly sighted: ReadonlySet<number>;
  /** Words that stay beside a badge: the armies that wait to be placed. */
  readonly tags: ReadonlyMap<number, string>;
  /** Words that rise from a badge once: what the latest step did to it. */
  readonly changes: ReadonlyMap<number, string>;
  readonly oneWay: readonly (readonly [from: number, to: number])[];
  /** The battles of the plan that a hint is on. */
  readonly route: readonly (readonly [from: number, to: number])[];
  readonly step: number;
  readonly focus: Focus;
}

function changesIn(event: RiskEvent, view: RiskView, atlas: Atlas): [place: number, text: string][] {
  const change = (name: string, armies: number): [number, string][] =>
    armies === 0 ? [] : [[placeNamed(atlas, name), (armies > 0 ? '+' : '−') + shortCount(Math.abs(armies))]];
  switch (event.type) {
    case 'placed':
      return change(event.territory, event.armies);
    case 'exchanged':
      return event.bonus ? change(event.bonus.territory, event.bonus.armies) : [];
    case 'thrown':
      return [...change(event.from, -event.attackerLoses), ...change(event.to, -event.defenderLoses)];
    case 'moved-in':
    case 'fortified':
      return change(event.to, event.armies);
    case 'doubled':
      return placesOf(view, event.seat)
        .filter((place) => event.where === 'all' || isFront(view, atlas, place))
        .map((place) => [place, '×2']);
    case 'seized':
      return event.seizures.map(({ territory }) => [placeNamed(atlas, territory), 'seized']);
    default:
      return [];
  }
}

/** `inspected` is a territory that was tapped only to look at it. */
export function sceneOf(
  table: Table<RiskTypes>,
  own: Seat,
  move: Move | undefined,
  inspected: number | undefined,
  setbacks: Setbacks | undefined,
): Scene {
  const { view, events, step } = table;
  const atlas = atlasFor(table.terms);
  const intent = move?.intent ?? WATCHING;
  const changes = new Map(events.flatMap((event) => changesIn(event, view, atlas)));
  const fighting = move === undefined && isOwnThrow(table) ? view.battle : null;
  const picks = fighting
    ? enemyNeighbours(view, atlas, placeNamed(atlas, fighting.from))
    : legalPicks(intent, move?.options);
  // Everyone places at once in the opening, and the map would leap about.
  const followed = move || (isOpening(view.phase) && view.phase !== 'capital') ? [] : events;
  const { selected, target } = spotlightOf(atlas, undefined, intent, followed);
  const chosen = [selected, target].filter((place) => place !== undefined);
  // Claimed land keeps its full colour, against the bare land that is left.
  const claimed = view.phase === 'claim' ? view.players.flatMap((_, seat) => placesOf(view, seat)) : [];
  const route = routeOf(atlas, table.plan);
  const touched =
    route.length > 0 ? route.flat() : move || fighting || isOpening(view.phase) ? picks : [...changes.keys()];
  const lost = (setbacks?.territories ?? []).map(({ name }) => placeNamed(atlas, name));
  const tags = new Map([
    ...lost
      .filter((place) => view.territories[place].owner !== view.mover)
      .map((place): [number, string] => [place, 'lost']),
    ...route.map(([, to], index): [number, string] => [to, String(index + 1)]),
    ...intent.placements.map(({ place }): [number, string] => [
      place,
      `+${shortCount(stagedOn(intent, place))}`,
    ]),
  ]);
  const decision =
    move && intent.step !== 'defend'
      ? [view.turn, view.mover, view.phase === 'move-in' ? 'attack' : view.phase].join()
      : undefined;
  // Between one's own throws the map stays as it is.
  const focus = {
    needed: fighting ? [] : [...new Set([...chosen, ...route.flat()])],
    wanted: fighting ? [] : touched,
    decision,
  };
  const common = {
    ...goalMarksOf(view, table.terms, own),
    oneWay: oneWayBorders(atlas),
    route,
    tags,
    changes,
    step,
    focus,
  };
  if (inspected !== undefined)
    return {
      ...common,
      selected: inspected,
      lit: new Set([inspected, ...atlas.neighbours[inspected]]),
      sighted: new Set(),
    };
  const aiming = fighting !== null || (view.phase === 'attack' && intent.step === 'target');
  return {
    ...common,
    selected,
    target,
    lit: new Set([...chosen, ...touched, ...claimed]),
    sighted: new Set(aiming && route.length === 0 ? picks : []),
  };
}

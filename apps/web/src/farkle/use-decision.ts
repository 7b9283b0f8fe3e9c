import { facesAt, forcedCourse, forcedPlaces, type Places, placesOf, toggled } from '@parlor/boards/farkle';
import {
  type FarkleAction,
  type FarkleTypes,
  type FarkleView,
  type Keep,
  mayBank,
  scoringOf,
} from '@parlor/core/farkle';
import { type Table, usePick, useShortcuts } from '../table/index.ts';

export type Course = FarkleAction['then'];

/** A person's move in the making. */
export interface Decision {
  readonly view: FarkleView;
  readonly keeps: readonly Keep[];
  readonly places: Places;
  /** Undefined while no die is picked. */
  readonly keep: Keep | undefined;
  /** What the filled button does; undefined where the choice is the player's. */
  readonly course: Course | undefined;
  toggle(place: number): void;
  pick(keep: Keep): void;
  move(then: Course): void;
}

/** Undefined while nobody here is asked. */
export function useDecision(table: Table<FarkleTypes>): Decision | undefined {
  const { view, terms, question, suggested, play } = table;
  const [draft, change] = usePick<{ places: Places }>(table);
  const { settings } = terms;
  const { roll } = view;
  const scoring = scoringOf(settings);
  const keeps = question ? scoring.keepsOf(roll) : [];
  const hint = draft.places ? undefined : suggested;
  const places = draft.places ?? (hint ? placesOf(roll, hint.keep) : forcedPlaces(roll, keeps));
  const keep = question && scoring.keepOf(roll, facesAt(roll, places));
  const toggle = (place: number): void => change({ places: toggled(roll, keeps, places, place) ?? places });
  const move = (then: Course): void => {
    if (keep && (then === 'roll' || mayBank(view, keep, settings))) play({ keep: keep.dice, then });
  };
  const digits = Object.fromEntries(roll.map((_, place) => [place + 1, () => toggle(place)]));
  useShortcuts(question ? { ...digits, a: () => move('roll'), b: () => move('bank') } : {});
  return (
    question && {
      view,
      keeps,
      places,
      keep,
      course: hint?.then ?? (keep && forcedCourse(view, keep, settings)),
      toggle,
      pick: ({ dice }) => change({ places: placesOf(roll, dice, places) }),
      move,
    }
  );
}

import { facesAt, forcedCourse, forcedPlaces, type Places, placesOf, toggled } from '@parlor/boards/farkle';
import { useDraft } from '@parlor/boards/hooks';
import { range } from '@parlor/core';
import {
  type FarkleAction,
  type FarkleTypes,
  type FarkleView,
  type Keep,
  mayBank,
  scoringOf,
} from '@parlor/core/farkle';
import { bind, type Bindings, KEYS, type KeySet, keySet, stepOf, stepped } from '../stage/index.ts';
import type { ShownTable } from '../table/index.ts';

const FARKLE_KEYS = {
  bank: keySet('b'),
  again: keySet('a'),
  /** A digit for each die of the throw. */
  dice: (count: number): KeySet =>
    keySet(count > 1 ? `1-${count}` : '1', ...range(count).map((place) => String(place + 1))),
} as const;

export const PICK_FIRST = 'Pick the dice to keep: ↓ takes all that score.';

type Course = FarkleAction['then'];

/** A person's move in the making. */
export interface Decision {
  readonly view: FarkleView;
  readonly keeps: readonly Keep[];
  readonly places: Places;
  /** Undefined while no die is picked. */
  readonly keep: Keep | undefined;
  /** What Enter would do. Undefined until the player has chosen, where there is a choice. */
  readonly course: Course | undefined;
  /** Why the last key did nothing. */
  readonly refusal: string | undefined;
  readonly keys: Bindings;
  readonly shortcuts: Bindings;
}

interface Options {
  readonly places: Places;
  readonly course: Course;
  readonly refusal: string;
}

/** Undefined while no person is asked. */
export function useDecision(table: ShownTable<FarkleTypes>): Decision | undefined {
  const { view, terms, question, suggested, play } = table;
  const [options, change] = useDraft<Options>(table.serial);
  if (question === undefined) return undefined;
  const wish = (changes: Partial<Options>): void => change({ refusal: undefined, ...changes });
  const { settings } = terms;
  const { roll } = view;
  const scoring = scoringOf(settings);
  const keeps = scoring.keepsOf(roll);
  const own = options.places ?? forcedPlaces(roll, keeps);
  const places = suggested ? placesOf(roll, suggested.keep, own) : own;
  const keep = scoring.keepOf(roll, facesAt(roll, places));
  const bankable = keep !== undefined && mayBank(view, keep, settings);
  const course =
    keep && (bankable ? (suggested?.then ?? options.course ?? forcedCourse(view, keep, settings)) : 'roll');

  const move = (then: Course): void => play({ keep: keep?.dice ?? [], then }, (refusal) => wish({ refusal }));
  const toggle = (key: string): void => {
    const changed = toggled(roll, keeps, places, Number(key) - 1);
    wish(changed ? { places: changed } : { refusal: 'That die scores nothing.' });
  };
  const stepKeep = (key: string): void => {
    const next = keep ? stepped(keeps.indexOf(keep), stepOf(key), keeps.length) : 0;
    wish({ places: placesOf(roll, keeps[next].dice, places) });
  };
  const keys = [
    course
      ? bind(KEYS.confirm, { roll: 'throw', bank: 'bank' }[course], () => move(course))
      : bind(KEYS.confirm, '', () =>
          wish({ refusal: keep ? 'Choose: a throws again, b banks.' : PICK_FIRST }),
        ),
    bankable &&
      bind(KEYS.leftRight, 'throw or bank', (key) => wish({ course: key === 'left' ? 'roll' : 'bank' })),
    (keeps.length > 1 || !keep) && bind(KEYS.upDown, 'keep', stepKeep),
    bind(FARKLE_KEYS.dice(roll.length), 'pick', toggle),
  ];
  const shortcuts = [
    bind(FARKLE_KEYS.again, keep ? 'throw again' : '', () => move('roll')),
    bind(FARKLE_KEYS.bank, bankable ? 'bank' : '', () => move('bank')),
  ];
  return { view, keeps, places, keep, course, refusal: options.refusal, keys, shortcuts };
}

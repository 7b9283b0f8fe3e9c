import { useDraft } from '@parlor/boards/hooks';
import { moveOf, type Move as PickedMove, type Picks, picksOf } from '@parlor/boards/yatzy';
import { type Box, DICE_COUNT, fillableBoxes, likeliestBox, type YatzyTypes } from '@parlor/core/yatzy';
import { bind, type Bindings, KEYS, keySet, stepOf, stepped } from '../stage/index.ts';
import type { ShownTable } from '../table/index.ts';

const YATZY_KEYS = {
  keepByPlace: keySet('1-5', ...'12345'),
  keepNone: keySet('n'),
  again: keySet('a'),
} as const;

/** The move that a person is putting together. Enter makes its action. */
export interface Move extends PickedMove {
  /** The boxes that he may fill. */
  readonly boxes: readonly Box[];
  /** The die under the cursor. */
  readonly die: number;
}

/** The move of the person who is asked, and the keys that shape it. */
export function useMove(table: ShownTable<YatzyTypes>): {
  move?: Move;
  keys: Bindings;
  shortcuts?: Bindings;
  pick?: (box: Box) => void;
} {
  const { view, terms, serial, question, suggested, play } = table;
  const { dice, throwsLeft } = view;
  const [draft, change] = useDraft<Picks & { die: number }>(serial);
  if (question === undefined || view.mover === null) return { keys: [] };

  const { die = 0 } = draft;
  const sheet = view.sheets[view.mover];
  const boxes = fillableBoxes(view, terms.settings);
  // An open hint shows its move in place of the person's own.
  const move = moveOf(view, boxes, suggested ? picksOf(dice, suggested) : draft);
  const { kept, keep, box, action } = move;
  const toggle = (place: number): void =>
    change({ kept: kept.with(place, !kept[place]), die: place, box: undefined });
  const moveDie = (key: string): void =>
    change(draft.box ? { box: undefined } : { die: stepped(die, stepOf(key), DICE_COUNT) });
  // The cursor enters the sheet where the dice beat an average throw by most.
  const moveBox = (key: string): void =>
    change({
      box: box
        ? boxes[stepped(boxes.indexOf(box), stepOf(key), boxes.length)]
        : likeliestBox(sheet, dice, boxes, terms.settings),
    });
  const canThrow = throwsLeft > 0;
  return {
    move: { ...move, boxes, die },
    pick: (picked) => change({ box: picked }),
    keys: [
      action && bind(KEYS.confirm, box ? 'fill' : 'throw', () => play(action)),
      canThrow && bind(YATZY_KEYS.keepByPlace, 'keep', (key) => toggle(Number(key) - 1)),
      (box === undefined || boxes.length > 1) && bind(KEYS.upDown, 'box', moveBox),
    ],
    shortcuts: [
      canThrow && keep.length < DICE_COUNT && bind(YATZY_KEYS.again, 'throw again', () => play({ keep })),
      canThrow && bind(KEYS.leftRight, 'choose a die', moveDie),
      canThrow && bind(KEYS.toggle, 'keep that die', () => toggle(die)),
      canThrow &&
        bind(YATZY_KEYS.keepNone, 'keep none', () => change({ kept: dice.map(() => false), box: undefined })),
    ],
  };
}

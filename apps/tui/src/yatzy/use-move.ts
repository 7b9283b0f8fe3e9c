import { diceAmong } from '@parlor/boards/yatzy';
import {
  type Box,
  type Dice,
  DICE_COUNT,
  fillableBoxes,
  type YatzyAction,
  type YatzyTypes,
} from '@parlor/core/yatzy';
import { useMemo, useState } from 'react';
import { bind, type Bindings, KEYS, keySet, stepOf, stepped } from '../stage/index.ts';
import type { ShownTable } from '../table/index.ts';
import { likeliestBox, suggestion } from './suggestion.ts';

const YATZY_KEYS = {
  keepByPlace: keySet('1-5', ...'12345'),
  keepNone: keySet('n'),
} as const;

/** The move that a person is putting together. */
export interface Move {
  /** What Enter does. */
  readonly action: YatzyAction;
  /** The boxes that he may fill. */
  readonly boxes: readonly Box[];
  /** One entry a die: those that he keeps or, until he picks any, those that the table suggests. */
  readonly kept: readonly boolean[];
  readonly suggested: boolean;
  /** The die under the cursor. */
  readonly die: number;
}

interface Picks {
  readonly kept: readonly boolean[] | undefined;
  /** While a box is selected, Enter fills it. */
  readonly box: Box | undefined;
  readonly die: number;
}

/** The move of the person who is asked, and the keys that shape it. */
export function useMove(table: ShownTable<YatzyTypes>): {
  move?: Move;
  keys: Bindings;
  shortcuts?: Bindings;
} {
  const { view, terms, serial, question } = table;
  const { dice, throwsLeft } = view;
  const [picked, setPicked] = useState<Picks & { readonly step: number }>();
  const asked = question !== undefined;
  const boxes = useMemo(() => fillableBoxes(view, terms.settings), [view, terms]);
  const usual = useMemo(
    () => (asked ? suggestion(dice, throwsLeft, boxes) : undefined),
    [asked, dice, throwsLeft, boxes],
  );
  if (usual === undefined) return { keys: [] };

  // Dice that he picked himself stay kept for the next throw.
  const keepsOwn = picked?.step === serial - 1 && picked.kept !== undefined && view.kept.length > 0;
  // An open hint shows its move in place of the person's own.
  const suggested = table.suggested ?? usual;
  const hinting = table.suggested !== undefined;
  const picks: Picks =
    picked?.step === serial && !hinting
      ? picked
      : {
          kept: keepsOwn && !hinting ? diceAmong(dice, view.kept) : undefined,
          box: 'score' in suggested ? suggested.score : undefined,
          die: 0,
        };
  const change = (changes: Partial<Picks>): void => setPicked({ ...picks, ...changes, step: serial });
  const kept = picks.kept ?? diceAmong(dice, 'keep' in suggested ? suggested.keep : []);
  const keep: Dice = dice.filter((_, die) => kept[die]);
  const box = picks.box ?? (keep.length === DICE_COUNT ? likeliestBox(dice, boxes) : undefined);
  const action = box === undefined ? { keep } : { score: box };

  const none = dice.map(() => false);
  const own = picks.kept ?? none;
  const toggle = (die: number): void => change({ kept: own.with(die, !own[die]), die, box: undefined });
  const moveDie = (key: string): void =>
    change(picks.box ? { box: undefined } : { die: stepped(picks.die, stepOf(key), DICE_COUNT) });
  const moveBox = (key: string): void =>
    change({
      box: box ? boxes[stepped(boxes.indexOf(box), stepOf(key), boxes.length)] : likeliestBox(dice, boxes),
    });
  const play = (): void => {
    change({});
    table.play(action);
  };
  const canThrow = throwsLeft > 0;
  return {
    move: {
      action,
      boxes,
      kept: canThrow ? kept : none,
      suggested: picks.kept === undefined,
      die: picks.die,
    },
    keys: [
      bind(KEYS.confirm, box ? 'fill' : 'throw', play),
      canThrow && bind(YATZY_KEYS.keepByPlace, 'keep', (key) => toggle(Number(key) - 1)),
      (box === undefined || boxes.length > 1) && bind(KEYS.upDown, 'box', moveBox),
    ],
    shortcuts: [
      canThrow && bind(KEYS.leftRight, 'choose a die', moveDie),
      canThrow && bind(KEYS.toggle, 'keep that die', () => toggle(picks.die)),
      canThrow && bind(YATZY_KEYS.keepNone, 'keep none', () => change({ kept: none, box: undefined })),
    ],
  };
}

import { useDraft, useObserved } from '@parlor/boards/hooks';
import { entryOf, possibleThrows, sceneOf, type Tapped, throwName } from '@parlor/boards/yatzy';
import { FINISH } from '@parlor/core';
import {
  type Box,
  boxTitle,
  DICE_COUNT,
  FACES,
  UPPER_BOXES,
  writableBoxes,
  type YatzyPadAction,
  type YatzyPadTypes,
  type YatzyTypes,
} from '@parlor/core/yatzy';
import { yatzyStandings } from '@parlor/observers/yatzy';
import { type ReactNode, useMemo } from 'react';
import { COLOURS, highlighted, type Line, muted, paragraph, strong } from '../canvas/index.ts';
import { bind, type Binding, type Bindings, erased, KEYS, keySet, stepOf, stepped } from '../stage/index.ts';
import type { BoardProps, ShownTable } from '../table/index.ts';
import { YatzyScreen } from './board.tsx';
import type { Picture } from './layout.ts';
import { moveLine } from './panels.ts';
import type { Pen } from './sheet.ts';
import { useMove } from './use-move.ts';

const FACE_KEYS = keySet('1-6', ...FACES.map(String));
const DIGITS = keySet('0-9', ...'0123456789');
const NOTE_WIDTH = 35;

/** None of them is a key of the table. */
const LETTERS: Pen['keys'] = {
  pair: 'p',
  'two-pairs': 'w',
  'three-of-a-kind': 'k',
  'four-of-a-kind': 'f',
  'small-straight': 's',
  'large-straight': 'l',
  'full-house': 'o',
  chance: 'c',
  yatzy: 'y',
  yahtzee: 'y',
};
/** After the last throw there is nothing to keep, so the digits are free. */
const WITH_DIGITS = {
  ...LETTERS,
  ...Object.fromEntries(UPPER_BOXES.map((box, row) => [box, String(row + 1)])),
};

const boxKeys = ({ boxes, keys }: Pen, pick: (box: Box) => void): Binding[] =>
  boxes.flatMap((box) => {
    const key = keys[box];
    return key === undefined ? [] : bind(keySet(key), '', () => pick(box));
  });

const throwsLine = (throws: readonly number[], chosen: number): Line =>
  throws.map((left) => (left === chosen ? highlighted : muted)(` ${throwName(left)} `));

const nextThrow = (throws: readonly number[], chosen: number, key: string): number =>
  throws[stepped(throws.indexOf(chosen), stepOf(key), throws.length)];

type Part = Omit<Picture, 'table' | 'standings'> & { readonly keys: Bindings; readonly shortcuts?: Bindings };

interface Draft extends Tapped {
  /** The box whose points are being typed. */
  readonly box?: Box;
  readonly typed?: string;
  readonly refusal?: string;
}

/** While the pad waits for a throw, or for points in its place. */
function useEntry(table: ShownTable<YatzyPadTypes>): Part {
  const { view, terms, serial, question, play } = table;
  const [draft, change] = useDraft<Draft>(serial);
  const { box, typed = '', dice: tapped = [], refusal } = draft;
  const { dice, throwsLeft, scene } = entryOf(view, draft);
  if (view.mover === null) {
    const news = [
      [strong('The sheets are full.')],
      [strong('Enter'), ' finishes, ', strong('u'), ' takes back'],
    ];
    const keys = [question && bind(KEYS.confirm, 'finish', () => play(FINISH))];
    return { scene, move: undefined, news, keys };
  }
  if (question === undefined) return { scene, move: undefined, keys: [] };

  const wish = (changes: Draft): void => change({ refusal: undefined, ...changes });
  const enter = (action: YatzyPadAction): void =>
    play(action, (reason) => wish({ refusal: reason, typed: '' }));
  const tap = (face: number): void =>
    dice.length < DICE_COUNT - 1
      ? wish({ dice: [...tapped, face] })
      : enter({ dice: [...dice, face], throwsLeft });
  const boxes = writableBoxes(view.sheets[view.mover], terms.settings);
  const pen = { boxes, box, typed, keys: LETTERS };
  const pick = (picked: Box | undefined): void => wish({ box: picked, typed: '' });
  const moveBox = (key: string): void =>
    pick(
      box ? boxes[stepped(boxes.indexOf(box), stepOf(key), boxes.length)] : boxes.at(key === 'up' ? -1 : 0),
    );
  const throws = possibleThrows(view);
  const rethrow = (key: string): void => {
    const chosen = nextThrow(throws, throwsLeft, key);
    wish({ throwsLeft: chosen, dice: view.kept.length > 0 ? [] : tapped });
  };
  const shortcuts = boxKeys(pen, pick);
  if (box === undefined) {
    const news = [
      throwsLine(throws, throwsLeft),
      [strong('1-6'), ' the dice, or ', strong('↑↓'), ' just points'],
    ];
    const keys = [
      bind(FACE_KEYS, 'dice', (key) => tap(Number(key))),
      tapped.length > 0 && bind(KEYS.erase, 'erase', () => wish({ dice: tapped.slice(0, -1) })),
      bind(KEYS.upDown, 'points', moveBox),
      throws.length > 0 && bind(KEYS.next, 'which throw', rethrow),
    ];
    return { scene, move: undefined, pen, news, keys, shortcuts };
  }
  const prompt: Line = typed
    ? [strong('Enter'), ' writes ', strong(typed, COLOURS.good), ` in ${boxTitle(box)}`]
    : [`Type the points; 0 strikes it out`];
  const keys = [
    typed !== '' && bind(KEYS.confirm, 'write', () => enter({ box, points: Number(typed) })),
    bind(DIGITS, 'points', (key) => wish({ typed: (typed.length < 3 ? typed : '') + key })),
    typed !== '' && bind(KEYS.erase, 'erase', () => wish({ typed: erased(typed) })),
    boxes.length > 1 && bind(KEYS.upDown, 'box', moveBox),
    bind(KEYS.back, 'dice', () => pick(undefined)),
  ];
  const news = refusal === undefined ? [[], prompt] : paragraph(refusal, NOTE_WIDTH, COLOURS.bad);
  return { scene, move: undefined, pen, news, keys, shortcuts };
}

/** With the dice entered it is the ordinary decision, with a key for each box. */
function useDecision(table: ShownTable<YatzyTypes>): Part {
  const { view, steps, send } = table;
  const { move, keys, shortcuts = [], pick } = useMove(table);
  const scene = sceneOf(view);
  if (move === undefined || pick === undefined) return { scene, move, keys };
  const pen = { boxes: move.boxes, box: move.box, keys: view.throwsLeft > 0 ? LETTERS : WITH_DIGITS };
  const throws = table.held.length > 0 ? possibleThrows(view) : [];
  const rethrow = (key: string): void => {
    const action = { dice: view.dice, throwsLeft: nextThrow(throws, view.throwsLeft, key) };
    send({ type: 'undo' });
    send({ type: 'play', step: steps - 1, action });
  };
  return {
    ...{ scene, move, pen },
    news: [throwsLine(throws, view.throwsLeft), moveLine(table, scene, move)],
    keys: [...keys, throws.length > 0 && bind(KEYS.next, 'which throw', rethrow)],
    shortcuts: [...shortcuts, ...boxKeys(pen, pick)],
  };
}

export function PadBoard({ table }: BoardProps<YatzyTypes>): ReactNode {
  const { feed, view, question } = table;
  const standings = useObserved(useMemo(() => yatzyStandings(feed), [feed])) ?? [];
  const awaited = view.dice.length === 0;
  const entry = useEntry(table);
  const decision = useDecision({ ...table, question: awaited ? undefined : question });
  const { keys, shortcuts, ...picture } = awaited ? entry : decision;
  return <YatzyScreen picture={{ table, standings, ...picture }} keys={keys} shortcuts={shortcuts} real />;
}

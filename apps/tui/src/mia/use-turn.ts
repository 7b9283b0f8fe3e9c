import { toned } from '@parlor/boards/common';
import {
  announcePreview,
  BLIND_PREVIEW,
  checkPreview,
  LOOK_PREVIEW,
  nextToAnswer,
  plainestValue,
  type Preview,
  rollPreview,
} from '@parlor/boards/mia';
import { useDraft } from '@parlor/boards/hooks';
import { clamp } from '@parlor/core';
import {
  announce,
  CHECK,
  isHigher,
  LOOK,
  lowestAbove,
  MIA,
  type MiaAction,
  type MiaTypes,
  rankOf,
  ROLL,
  spoken,
  type Value,
  valueOfDice,
  VALUES,
} from '@parlor/core/mia';
import { COLOURS, highlighted, type Line, type Span } from '../canvas/index.ts';
import { bind, type Bindings, KEYS, type KeySet, keySet, stepOf, stepped } from '../stage/index.ts';
import type { ShownTable } from '../table/index.ts';

const MIA_KEYS = {
  check: keySet('c'),
  roll: keySet('d'),
  look: keySet('l'),
  blind: keySet('b'),
  faces: keySet('1-6', ...'123456'),
  mia: keySet('m'),
  insist: keySet('y'),
} as const satisfies Record<string, KeySet>;

/** How far a person has got with one decision. */
interface Draft {
  readonly option?: number;
  readonly blind?: boolean;
  readonly value?: Value;
  /** The first of two typed faces. */
  readonly face?: number;
  readonly warned?: boolean;
}

type Change = (change: Draft) => void;

/** What a person is asked, and the keys that answer. */
export interface Turn {
  readonly buttons: Line;
  readonly preview: Preview;
  readonly keys: Bindings;
  /** On the ladder. */
  readonly picked?: Value;
  /** The keys of the warning, while a too-low announcement waits to be confirmed. */
  readonly warning?: Bindings;
}

interface Option {
  readonly label: string;
  readonly key: KeySet;
  readonly preview: Preview;
  readonly run: () => void;
}

const button = (label: string, selected: boolean): Span =>
  selected ? highlighted(` ${label} `) : { text: ` ${label} `, background: COLOURS.raised };

/** Of two options none is selected at first: advice is the coach's. */
function choosing(options: readonly Option[], selected: number | undefined, change: Change): Turn {
  const option = selected === undefined ? undefined : options[selected];
  const choose = (step: number): void =>
    change({ option: selected === undefined ? Math.max(0, step) : stepped(selected, step, options.length) });
  return {
    buttons: options.flatMap(({ label }, index) => [button(label, index === selected), ' ']),
    preview: option?.preview ?? options.map(({ preview }) => preview[0]),
    keys: [
      option && bind(KEYS.confirm, option.label.toLowerCase(), option.run),
      options.length > 1 && bind(KEYS.arrows, 'choose', (key) => choose(stepOf(key))),
      ...options.map(({ key, label, run }) => bind(key, options.length > 1 ? label.toLowerCase() : '', run)),
    ],
  };
}

function checkingOrRolling(
  { view, play }: ShownTable<MiaTypes>,
  names: readonly string[],
  draft: Draft,
  change: Change,
): Turn {
  const preview = rollPreview(view, lowestAbove(view.standing));
  const roll = { label: 'Roll', key: MIA_KEYS.roll, preview, run: () => play(ROLL) };
  const latest = view.announcements.at(-1);
  if (latest === undefined) return choosing([roll], 0, change);
  const check = {
    label: 'Check',
    key: MIA_KEYS.check,
    preview: checkPreview(latest, names),
    run: () => play(CHECK),
  };
  return choosing([roll, check], draft.option, change);
}

function lookingOrNot({ play }: ShownTable<MiaTypes>, draft: Draft, change: Change): Turn {
  const options = [
    { label: 'Look', key: MIA_KEYS.look, preview: LOOK_PREVIEW, run: () => play(LOOK) },
    { label: 'Blind', key: MIA_KEYS.blind, preview: BLIND_PREVIEW, run: () => change({ blind: true }) },
  ];
  return choosing(options, draft.option, change);
}

function announcing(
  { view, play }: ShownTable<MiaTypes>,
  names: readonly string[],
  draft: Draft,
  change: Change,
): Turn {
  const { standing, roll } = view;
  const { face } = draft;
  const picked = draft.value ?? plainestValue(view);
  const pick = (value: Value | undefined): void => change({ value, face: undefined, warned: false });
  const type = (key: string): void =>
    face === undefined ? change({ face: Number(key) }) : pick(valueOfDice(face, Number(key)));
  const climb = (steps: number): void =>
    pick(picked ? VALUES[clamp(rankOf(picked) + steps, 0, VALUES.length - 1)] : lowestAbove(standing));
  const say = (): unknown => picked && play(announce(picked));
  const keepPicked = (): void => pick(picked);
  if (face !== undefined) {
    return {
      buttons: [button(`Announce ${face}_`, true)],
      preview: [[toned('muted', 'Type the other die.')]],
      keys: [
        bind(MIA_KEYS.faces, 'the other die', type),
        bind(KEYS.back, 'cancel', keepPicked),
        ...[KEYS.erase, KEYS.arrows].map((keys) => bind(keys, '', keepPicked)),
      ],
    };
  }
  const next = names[nextToAnswer(view)];
  return {
    buttons: [picked ? button(`Announce ${spoken(picked)}`, true) : button('Announce __', false)],
    preview: picked ? announcePreview(view, picked, next) : [['Pick a value with the arrows, or type it.']],
    picked,
    keys: [
      picked &&
        bind(KEYS.confirm, 'announce', isHigher(picked, standing) ? say : () => change({ warned: true })),
      bind(KEYS.upDown, 'value', (key) => climb(-stepOf(key))),
      bind(KEYS.leftRight, '', (key) => climb(stepOf(key))),
      bind(MIA_KEYS.faces, 'type it', type),
      bind(MIA_KEYS.mia, 'Mia', () => pick(MIA)),
      roll === null && bind(MIA_KEYS.look, 'look', () => play(LOOK)),
      roll === null && bind(KEYS.back, 'back', () => change({ blind: false })),
    ],
    warning: draft.warned
      ? [
          bind(KEYS.confirm, 'choose again', () => pick(lowestAbove(standing))),
          bind(MIA_KEYS.insist, 'announce it anyway', say),
          bind(KEYS.back, '', keepPicked),
        ]
      : undefined,
  };
}

/** The draft that stands on an action. Roll and Look are the first of their buttons. */
const draftOf = (action: MiaAction): Draft =>
  'announce' in action ? { blind: true, value: action.announce } : { option: 'check' in action ? 1 : 0 };

/** Undefined while no person is asked. A draft ends with its decision, so it tells the next person nothing. */
export function useTurn(table: ShownTable<MiaTypes>, names: readonly string[]): Turn | undefined {
  const { question, view, suggested } = table;
  const [own, change] = useDraft<Draft>(table.serial);
  const draft = suggested ? draftOf(suggested) : own;
  if (question === undefined) return undefined;
  if (view.phase === 'check-or-roll') return checkingOrRolling(table, names, draft, change);
  if (view.phase === 'look-or-announce' && !draft.blind) return lookingOrNot(table, draft, change);
  return announcing(table, names, draft, change);
}

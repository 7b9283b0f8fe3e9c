import { detailsOf, entryFrame } from '@parlor/boards/farkle';
import { useDraft, useObserved } from '@parlor/boards/hooks';
import { diceInWords, FINISH } from '@parlor/core';
import {
  diceToThrow,
  type FarklePadAction,
  farklePad,
  type FarklePadTypes,
  type FarkleTypes,
  MOST_POINTS_A_TURN,
} from '@parlor/core/farkle';
import { farkleScenes } from '@parlor/observers/farkle';
import { type ReactNode, useMemo } from 'react';
import { COLOURS, type Line, muted, strong, tinted } from '../canvas/index.ts';
import { bind, type Bindings, erased, KEYS, keySet } from '../stage/index.ts';
import type { BoardProps, ShownTable } from '../table/index.ts';
import { Screen } from '../widgets/index.ts';
import { Board } from './board.tsx';
import type { Caption } from './caption.ts';
import { paintTable } from './layout.ts';

const DIGITS = keySet('0-9', ...'0123456789');
const FARKLE = keySet('f');
const MOST_DIGITS = String(MOST_POINTS_A_TURN).length + 1;

interface Entry {
  readonly dice: readonly number[];
  readonly caption?: Caption;
  readonly keys: Bindings;
}

/** Points end in 0 and no die shows one, so the same digits take either. */
function useEntry({ view, serial, question, log, play }: ShownTable<FarklePadTypes>): Entry {
  const [{ typed = '', refusal }, change] = useDraft<{ typed: string; refusal: string }>(serial);
  if (question === undefined) return { dice: [], keys: [] };
  if (view.ending !== null) {
    const caption: Caption = [
      [strong(log.at(-1)?.text ?? '')],
      [strong('Enter'), ' finishes the game, ', strong('u'), ' takes back'],
    ];
    return { dice: [], caption, keys: [bind(KEYS.confirm, 'finish', () => play(FINISH))] };
  }
  const count = diceToThrow(view);
  const dice = /^[1-6]*$/.test(typed) && typed.length <= count ? [...typed].map(Number) : undefined;
  const type = (text: string): void => change({ typed: text.slice(0, MOST_DIGITS), refusal: undefined });
  const enter = (action: FarklePadAction): void =>
    play(action, (reason) => change({ typed: '', refusal: reason }));
  const points = Number(typed);

  function prompt(): Line {
    if (typed === '')
      return [`Type the ${count > 1 ? diceInWords(count) : 'die'}, or the whole turn's points`];
    if (dice?.length === count) return [strong('Enter'), ' takes this throw'];
    if (dice) return [strong(typed, COLOURS.accent), muted(' … more dice, or points')];
    return [strong('Enter'), ...(points > 0 ? [' banks ', strong(typed, COLOURS.accent)] : [' is a farkle'])];
  }
  const action = dice ? { dice } : { points };
  return {
    dice: dice ?? [],
    caption: [refusal === undefined ? [] : [tinted(refusal, COLOURS.bad)], prompt()],
    keys: [
      typed !== '' && bind(KEYS.confirm, dice ? 'take' : 'bank', () => enter(action)),
      bind(DIGITS, 'dice or points', (key) => type(typed + key)),
      typed !== '' && bind(KEYS.erase, 'erase', () => type(erased(typed))),
      bind(FARKLE, 'farkle', () => enter({ points: 0 })),
    ],
  };
}

function EntryBoard({ table }: BoardProps<FarkleTypes>): ReactNode {
  const { feed, view, log } = table;
  const scene = useObserved(useMemo(() => farkleScenes(feed), [feed]))?.at(-1);
  const { dice, caption, keys } = useEntry(table);
  if (scene === undefined) return null;
  const frame = entryFrame(scene, view, dice);
  return (
    <Screen
      title={farklePad.title}
      details={detailsOf(scene, table)}
      keys={keys}
      paint={(body) => paintTable(body, { frame, decision: undefined, caption, log, cast: table })}
    />
  );
}

/** With the dice entered it is the ordinary table. */
export function PadBoard({ table }: BoardProps<FarkleTypes>): ReactNode {
  if (farklePad.pad?.awaitsEntry(table.view)) return <EntryBoard table={table} />;
  return <Board table={{ ...table, showing: undefined }} title={farklePad.title} />;
}

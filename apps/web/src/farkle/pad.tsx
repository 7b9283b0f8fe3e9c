import { padBeats } from '@parlor/boards/common';
import { entryFrame } from '@parlor/boards/farkle';
import { useObserved } from '@parlor/boards/hooks';
import {
  checkPoints,
  type Dice,
  diceToThrow,
  farklePad,
  type FarklePadTypes,
  type FarkleTypes,
  MOST_POINTS_A_TURN,
} from '@parlor/core/farkle';
import { farklePadCommentary, farkleScenes } from '@parlor/observers/farkle';
import { type ReactNode, useMemo } from 'react';
import { Button, Chips, Dock, Stage } from '../parts/index.ts';
import { store, useStored } from '../storage.ts';
import {
  Actions,
  type BoardKind,
  type BoardProps,
  Choices,
  LogCard,
  Screen,
  type Table,
  usePick,
  useShortcuts,
  variables,
} from '../table/index.ts';
import { FaceKeys, FinishButton, TakeBack } from '../table/pad.tsx';
import { Board, noteOf, Scoring } from './board.tsx';
import './farkle.css';
import { Felt } from './felt.tsx';
import { Race } from './race.tsx';

const NUMBER_KEYS = [...'123456789', '50', '0', '00'];
const MOST_DIGITS = String(MOST_POINTS_A_TURN).length;
/** Whether this device enters dice or points. A family tends to stay with one. */
const WAY = 'farkle-pad';

function NumberKeys({ onType }: { readonly onType: (digits: string) => void }): ReactNode {
  useShortcuts(Object.fromEntries([...'0123456789'].map((digit) => [digit, () => onType(digit)])));
  return (
    <Choices label="The points" className="number-keys" style={variables({ '--across': 3 })}>
      {NUMBER_KEYS.map((digits) => (
        <Button key={digits} onClick={() => onType(digits)}>
          {digits}
        </Button>
      ))}
    </Choices>
  );
}

interface Draft {
  readonly dice: Dice;
  readonly typed: string;
  readonly refusal: string;
}

function EntryBoard({ table }: BoardProps<FarkleTypes>): ReactNode {
  const { play }: Table<FarklePadTypes> = table;
  const { feed, view, terms, names, question, log } = table;
  const scene = useObserved(useMemo(() => farkleScenes(feed), [feed]))?.at(-1);
  const [{ dice = [], typed = '', refusal }, change] = usePick<Draft>(table);
  const way = useStored(WAY) === 'points' ? 'points' : 'dice';
  if (scene === undefined) return null;

  const asked = question !== undefined && view.ending === null;
  const byPoints = asked && way === 'points';
  const points = Number(typed);
  const type = (text: string): void =>
    change({ typed: text.replace(/^0+/, '').slice(0, MOST_DIGITS), refusal: undefined });
  const tap = (face: number): void =>
    dice.length < diceToThrow(view) - 1 ? change({ dice: [...dice, face] }) : play({ dice: [...dice, face] });
  function bank(): void {
    const reason = checkPoints(view, points, terms.settings);
    if (reason === undefined) play({ points });
    else change({ typed: '', refusal: reason });
  }
  const erase = byPoints
    ? typed !== '' && (() => type(typed.slice(0, -1)))
    : dice.length > 0 && (() => change({ dice: dice.slice(0, -1) }));
  const latest = log.at(-1)?.text;
  return (
    <Screen className="farkle" note={noteOf(scene, table)}>
      <Stage>
        <Race table={table} scene={scene} stake={view.turnTotal} />
        {byPoints ? (
          <div className="felt col grow mid points">
            <small className="clip">{names[view.mover]}’s whole turn</small>
            <output className="big">{points}</output>
            <p role="status" className={refusal === undefined ? '' : 'bad'}>
              {refusal ?? latest}
            </p>
          </div>
        ) : (
          <Felt table={table} frame={entryFrame(scene, view, dice)} decision={undefined} remark={latest} />
        )}
      </Stage>
      <Dock>
        {!byPoints && <Scoring settings={terms.settings} />}
        <LogCard />
        {question && (
          <div className="pad-tools">
            {asked && (
              <Chips
                label="What to enter"
                value={way}
                options={[
                  ['dice', 'The dice'],
                  ['points', 'Just the points'],
                ]}
                onChange={(chosen) => store(WAY, chosen)}
              />
            )}
            <TakeBack table={table} onErase={erase || undefined} />
          </div>
        )}
        {asked &&
          (byPoints ? <NumberKeys onType={(digits) => type(typed + digits)} /> : <FaceKeys onTap={tap} />)}
        <Actions>
          {asked ? (
            <Button onClick={() => play({ points: 0 })}>Farkle</Button>
          ) : (
            <FinishButton table={table} />
          )}
          {byPoints && (
            <Button primary disabled={points === 0} onClick={bank}>
              Bank {points || ''}
            </Button>
          )}
        </Actions>
      </Dock>
    </Screen>
  );
}

/** With the dice entered it is the ordinary table. */
function PadBoard({ table }: BoardProps<FarkleTypes>): ReactNode {
  if (farklePad.pad?.awaitsEntry(table.view)) return <EntryBoard table={table} />;
  return (
    <Board table={{ ...table, showing: undefined }} tools={table.canUndo && <TakeBack table={table} />} />
  );
}

export const board: BoardKind<FarklePadTypes> = {
  beats: padBeats,
  Board: PadBoard,
  rules: { game: farklePad, commentary: farklePadCommentary },
  guide:
    'Throw your own dice. Tap in each throw and pick what you keep, or give just the points of the whole turn. Undo takes back an entry.',
};

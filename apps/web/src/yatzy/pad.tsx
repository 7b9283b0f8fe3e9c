import { padBeats } from '@parlor/boards/common';
import {
  entryOf,
  moveOf,
  type Picks,
  picksOf,
  possibleThrows,
  sceneOf,
  type Tapped,
  throwName,
  yatzyTraits,
} from '@parlor/boards/yatzy';
import {
  type Box,
  boxTitle,
  DICE_COUNT,
  fillableBoxes,
  hasJokers,
  sheetKindOf,
  writableBoxes,
  yatzyPad,
  type YatzyPadTypes,
  type YatzyTypes,
} from '@parlor/core/yatzy';
import { yatzyPadCommentary } from '@parlor/observers/yatzy';
import type { ReactNode } from 'react';
import { Button, Chips, Die, Dock, Sheet, Stage } from '../parts/index.ts';
import {
  Actions,
  type BoardKind,
  type BoardProps,
  CoachCard,
  LogCard,
  Screen,
  type Table,
  usePick,
  variables,
} from '../table/index.ts';
import { FaceKeys, FinishButton, TakeBack } from '../table/pad.tsx';
import { MoveButton, Tray, useKeeping } from './board.tsx';
import { Sheets } from './sheets.tsx';
import './yatzy.css';

interface PointsProps {
  readonly table: Table<YatzyPadTypes>;
  readonly box: Box;
  readonly onClose: () => void;
}

/** Just the scores that the box can take. */
function Points({ table: { view, names, terms, question, play }, box, onClose }: PointsProps): ReactNode {
  const entries = (question?.choices ?? []).flatMap(({ action }) =>
    'box' in action && action.box === box ? action : [],
  );
  const seat = view.mover ?? 0;
  return (
    <Sheet title={`${boxTitle(box)} for ${names[seat]}`} onClose={onClose}>
      <div className="number-keys" style={variables({ '--across': Math.min(6, entries.length) })}>
        {entries.map((entry) => (
          <Button key={entry.points} onClick={() => play(entry)}>
            {entry.points}
          </Button>
        ))}
      </div>
      {hasJokers(terms.settings) && view.sheets[seat].boxes.yahtzee !== null && (
        <small>For another Yahtzee, tap in its dice: they are a joker.</small>
      )}
    </Sheet>
  );
}

function PadBoard({ table }: BoardProps<YatzyTypes>): ReactNode {
  const pad: Table<YatzyPadTypes> = table;
  const { view, terms, names, question, suggested, step, log, mode, send } = table;
  const { settings } = terms;
  const [own, change] = usePick<Picks & Tapped>(table);
  const awaited = view.dice.length === 0;
  const entry = entryOf(view, own);
  const scene = awaited ? entry.scene : sceneOf(view);
  const asked = question !== undefined && view.mover !== null;
  const sheet = view.sheets[view.mover ?? 0];
  const boxes = !asked ? [] : awaited ? writableBoxes(sheet, settings) : fillableBoxes(view, settings);
  const picks = suggested && !own.kept ? picksOf(view.dice, suggested) : own;
  const move = asked && !awaited ? moveOf(view, boxes, picks) : undefined;
  const toggle = useKeeping(table, move, change);

  const tapped = own.dice ?? [];
  const tap = (face: number): void =>
    entry.dice.length < DICE_COUNT - 1
      ? change({ dice: [...tapped, face] })
      : pad.play({ dice: [...entry.dice, face], throwsLeft: entry.throwsLeft });
  function chooseThrow(throwsLeft: number): void {
    if (throwsLeft === scene.throwsLeft) return;
    if (awaited) return change({ throwsLeft, dice: view.kept.length > 0 ? [] : tapped });
    send({ type: 'undo' });
    send({ type: 'play', step: step - 1, action: { dice: view.dice, throwsLeft } });
  }

  function actions(): ReactNode {
    if (view.mover === null) return <FinishButton table={table} />;
    return move ? <MoveButton key={step} table={table} move={move} /> : <FaceKeys onTap={tap} />;
  }
  const forced = settings.order === 'forced' ? ' · forced order' : '';
  const throws = asked ? possibleThrows(view) : [];
  return (
    <Screen className="yatzy" note={`turn ${view.turn} of ${sheetKindOf(settings).boxes.length}${forced}`}>
      <Stage>
        <Sheets
          table={table}
          scene={scene}
          offered={boxes}
          picked={awaited ? own.box : move?.box}
          onPick={(box) => (awaited ? change({ box }) : table.play({ score: box }))}
        />
      </Stage>
      <Dock>
        <div className="row panels">
          <LogCard />
          <CoachCard />
        </div>
        {!awaited ? (
          <Tray table={table} scene={scene} move={move} onPick={toggle} />
        ) : entry.dice.length > 0 ? (
          <div className="felt row tray entered" role="group" aria-label="The dice so far">
            {scene.dice.map((face, die) => (
              <Die key={die} face={face} className={scene.kept[die] ? 'kept' : ''} />
            ))}
          </div>
        ) : (
          <p className="felt tray entered lines mid">
            <small className="clip">{log.at(-1)?.text}</small>
            <b className="clip">
              {view.mover === null ? 'The sheets are full' : `${names[view.mover]}’s turn`}
            </b>
            {asked && <small>Tap in the dice, or tap a box for just the points</small>}
          </p>
        )}
        {mode === 'play' && table.held.length > 0 && table.outcome === undefined && (
          <div className="pad-tools">
            <Chips
              label="Which throw it is"
              value={String(scene.throwsLeft)}
              options={throws.map((left) => [String(left), throwName(left)])}
              onChange={(left) => chooseThrow(Number(left))}
            />
            <TakeBack
              table={table}
              onErase={tapped.length > 0 ? () => change({ dice: tapped.slice(0, -1) }) : undefined}
            />
          </div>
        )}
        <Actions>{actions()}</Actions>
      </Dock>
      {awaited && asked && own.box && (
        <Points table={pad} box={own.box} onClose={() => change({ box: undefined })} />
      )}
    </Screen>
  );
}

export const board: BoardKind<YatzyPadTypes> = {
  ...yatzyTraits,
  beats: padBeats,
  Board: PadBoard,
  rules: { game: yatzyPad, commentary: yatzyPadCommentary },
  guide:
    'Throw your own dice. Tap in the five that you end on and then a box, or tap a box first and give just its points. For a hint on what to keep, say which throw it is. Undo takes back an entry.',
};

import { useAnimation } from '@parlor/boards/hooks';
import {
  diceAmong,
  gainInWords,
  jokerNews,
  type Move,
  moveOf,
  type Picks,
  picksOf,
  type Scene,
  scenesOf,
  throwInWords,
} from '@parlor/boards/yatzy';
import { diceInWords, range } from '@parlor/core';
import { boxTitle, DICE_COUNT, fillableBoxes, sheetKindOf, type YatzyTypes } from '@parlor/core/yatzy';
import type { ReactNode } from 'react';
import { Button, classes, Dock, Stage, useReducedMotion } from '../parts/index.ts';
import {
  Actions,
  type BoardProps,
  Choices,
  CoachCard,
  KeepableDie,
  LogCard,
  Screen,
  type Table,
  usePick,
  useShortcuts,
  variables,
} from '../table/index.ts';
import { Sheets } from './sheets.tsx';

interface TrayProps {
  readonly table: Table<YatzyTypes>;
  readonly scene: Scene;
  readonly move: Move | undefined;
  readonly onPick: ((die: number) => void) | undefined;
}

/** Dice lie in rising order, so those that were kept slide to their new places while the others tumble. */
export function Tray({ table: { view, step }, scene, move, onPick }: TrayProps): ReactNode {
  const still = useReducedMotion();
  const kept = scene.tumbling ? diceAmong(view.dice, view.kept) : (move?.kept ?? scene.kept);
  const placeBefore = (die: number): number => {
    const alike = (mask: readonly boolean[]): number[] =>
      range(DICE_COUNT).filter((other) => mask[other] === kept[die]);
    return alike(scene.kept)[alike(kept).indexOf(die)];
  };
  return (
    <Choices label="The dice" className="felt row tray">
      {range(DICE_COUNT).map((die) => {
        const from = scene.tumbling ? placeBefore(die) : die;
        return (
          <KeepableDie
            key={`${step} ${die}`}
            face={scene.tumbling && still ? view.dice[die] : scene.dice[from]}
            place={die}
            kept={kept[die] && move?.box === undefined}
            tumbling={scene.tumbling === true && !kept[die]}
            className={classes(from !== die && 'sliding')}
            style={variables({ '--from': from - die })}
            onPick={onPick && (() => onPick(die))}
          />
        );
      })}
    </Choices>
  );
}

export function MoveButton({ table, move }: BoardProps<YatzyTypes> & { readonly move: Move }): ReactNode {
  const { view, terms, play } = table;
  const { keep, box, action } = move;
  const joker = jokerNews(view, terms.settings);
  if (box !== undefined && view.mover !== null) {
    const gain = gainInWords(view.sheets[view.mover], view.dice, box, terms.settings);
    const ending = view.throwsLeft > 0 ? 'ends your turn' : undefined;
    return (
      <Button
        primary
        note={joker?.bonus ? `and a Yahtzee bonus of ${joker.bonus}` : ending}
        onClick={() => play({ score: box })}
      >
        {gain === undefined ? `Strike out ${boxTitle(box)}` : `Take ${gain} in ${boxTitle(box)}`}
      </Button>
    );
  }
  const prompt = `Pick a box ${joker ? 'for the joker' : 'to fill'}`;
  if (view.throwsLeft === 0 || keep.length === DICE_COUNT) return <Button disabled>{prompt}</Button>;
  // One slip of the thumb must not throw a joker away.
  if (joker && action === undefined)
    return (
      <Button disabled note="or tap dice to keep, and throw on">
        {prompt}
      </Button>
    );
  const note = keep.length > 0 ? 'or tap more dice, or a box' : 'or tap dice to keep, or a box';
  return (
    <Button
      primary={action !== undefined}
      className={classes(!action && 'open')}
      note={action ? undefined : note}
      onClick={() => play({ keep })}
    >
      {keep.length === 0 ? 'Throw all five' : `Throw ${diceInWords(DICE_COUNT - keep.length)}`}
    </Button>
  );
}

/** What a tap on a die does, and the keys that do the same. Undefined while no die can be kept. */
export function useKeeping(
  { view, play }: Table<YatzyTypes>,
  move: Move | undefined,
  change: (picks: Picks) => void,
): ((die: number) => void) | undefined {
  const toggle =
    move && view.throwsLeft > 0
      ? (die: number): void =>
          change({ kept: move.kept.with(die, move.box !== undefined || !move.kept[die]), box: undefined })
      : undefined;
  useShortcuts(
    move && toggle
      ? {
          ...Object.fromEntries(range(DICE_COUNT).map((die) => [die + 1, () => toggle(die)])),
          a: move.keep.length < DICE_COUNT ? () => play({ keep: move.keep }) : undefined,
        }
      : {},
  );
  return toggle;
}

export function Board({ table }: BoardProps<YatzyTypes>): ReactNode {
  const { view, terms, seats, showing, question, suggested, step, log } = table;
  const scenes = scenesOf(
    table,
    step,
    showing !== undefined && seats[showing.seat].mine && !seats[showing.seat].bot,
  );
  const scene = scenes[useAnimation(table, scenes.length) ?? 0];
  const [own, change] = usePick<Picks>(table);
  const boxes = question ? fillableBoxes(view, terms.settings) : [];
  const picks = suggested && !own.kept && !own.box ? picksOf(view.dice, suggested) : own;
  const move = question && moveOf(view, boxes, picks);
  const toggle = useKeeping(table, move, change);

  // With up to two seats, the players' cards show the throw instead.
  const throws = seats.length > 2 && scene.seat !== null ? ` · ${throwInWords(scene)}` : '';
  const kind = sheetKindOf(terms.settings);
  const forced = terms.settings.order === 'forced' ? ' · forced order' : '';
  return (
    <Screen
      className="yatzy"
      note={`turn ${scene.turn} of ${kind.boxes.length}${throws}${forced}`}
      log={scene.throwPending ? log.slice(0, -1) : log}
    >
      <Stage>
        <Sheets
          table={table}
          scene={scene}
          offered={boxes}
          picked={move?.box}
          onPick={(box) => change({ box: box === own.box ? undefined : box })}
        />
      </Stage>
      <Dock>
        <div className="row panels">
          <LogCard />
          <CoachCard />
        </div>
        <Tray table={table} scene={scene} move={move} onPick={toggle} />
        <Actions>{move && <MoveButton key={step} table={table} move={move} />}</Actions>
      </Dock>
    </Screen>
  );
}

import { FINISH, range } from '@parlor/core';
import type { ReactNode } from 'react';
import { Button, Die } from '../parts/index.ts';
import type { Table } from './board.ts';
import './pad.css';
import { Choices, useShortcuts } from './picking.tsx';

// What the score pads share.

const FACES = range(6).map((index) => index + 1);

/** A key for each face of a real die. */
export function FaceKeys({ onTap }: { readonly onTap: (face: number) => void }): ReactNode {
  useShortcuts(Object.fromEntries(FACES.map((face) => [face, () => onTap(face)])));
  return (
    <Choices label="Tap in the dice" className="face-keys">
      {FACES.map((face) => (
        <button key={face} type="button" aria-label={`Enter a ${face}`} onClick={() => onTap(face)}>
          <Die face={face} aria-hidden="true" />
        </button>
      ))}
    </Choices>
  );
}

/** Takes back the latest tap if there is one, and else the latest entry. */
export function TakeBack({
  table,
  onErase,
}: {
  readonly table: Table;
  readonly onErase?: () => void;
}): ReactNode {
  const { canUndo, question, send } = table;
  useShortcuts({ backspace: onErase });
  return (
    <button
      type="button"
      className="chip take-back"
      disabled={question === undefined || !(onErase ?? canUndo)}
      onClick={onErase ?? (() => send({ type: 'undo' }))}
    >
      {onErase ? 'Erase' : 'Undo'}
    </button>
  );
}

export function FinishButton({ table }: { readonly table: Table }): ReactNode {
  return (
    <Button primary note="Until then, a slip can be undone" onClick={() => table.play(FINISH)}>
      Finish the game
    </Button>
  );
}

import { plainText } from '@parlor/boards/common';
import { announcePreview, nextToAnswer, plainestValue, type Scene } from '@parlor/boards/mia';
import { percent, range } from '@parlor/core';
import {
  announce,
  chanceOfAtLeast,
  CHECK,
  isHigher,
  LOOK,
  lowestAbove,
  MIA,
  type MiaAction,
  type MiaTypes,
  ROLL,
  spoken,
  type Value,
  valueOfDice,
  VALUES,
} from '@parlor/core/mia';
import { Fragment, type ReactNode } from 'react';
import { Button, Chip, classes } from '../parts/index.ts';
import { Actions, Choices, type Table, usePick, useShortcuts } from '../table/index.ts';

const FACES = 6;

interface TurnProps {
  readonly table: Table<MiaTypes>;
  readonly scene: Scene;
}

interface Draft {
  readonly blind: boolean;
  readonly value: Value;
  /** The first of two typed faces. */
  readonly face: number;
}

interface LadderProps {
  readonly scene: Scene;
  readonly picked: Value | undefined;
  /** Left out while no value is to be picked. */
  readonly onPick: ((value: Value) => void) | undefined;
}

/** The 21 values from the lowest up. A phone shows them only while one is to be picked. */
function Ladder({ scene, picked, onPick }: LadderProps): ReactNode {
  const standing = scene.ending ? null : (scene.announcements.at(-1)?.value ?? null);
  return (
    <div className={classes('col announce', !onPick && 'wide')}>
      <p className="row">
        <b className="grow">{onPick ? 'Announce' : 'Values'}</b> <small>chance to roll that or higher</small>
      </p>
      <Choices label="Values" className="ladder" data-choices={onPick && true}>
        {VALUES.map((value) => {
          const beaten = !isHigher(value, standing);
          return (
            <Chip
              key={value}
              className={classes(beaten && 'beaten')}
              pressed={value === picked}
              disabled={beaten || !onPick}
              onClick={() => onPick?.(value)}
            >
              <b>{spoken(value)}</b>{' '}
              <small>{onPick && value === scene.dice ? 'yours' : percent(chanceOfAtLeast(value))}</small>
            </Chip>
          );
        })}
      </Choices>
    </div>
  );
}

/** Neither of two answers is filled, unless a hint is on it. */
const looksOf = (
  name: 'check' | 'roll' | 'look',
  suggested: MiaAction | undefined,
): { primary: boolean; className: string } => ({
  primary: suggested !== undefined && name in suggested,
  className: classes(suggested === undefined && 'open'),
});

function CheckOrRoll({ table: { view, suggested, play } }: Pick<TurnProps, 'table'>): ReactNode {
  const { standing } = view;
  if (standing === null)
    return (
      <Button primary note="You start the round" onClick={() => play(ROLL)}>
        Roll
      </Button>
    );
  return (
    <>
      <Button {...looksOf('check', suggested)} note="lift the cup" onClick={() => play(CHECK)}>
        Check
      </Button>
      <Button
        {...looksOf('roll', suggested)}
        note={`${percent(chanceOfAtLeast(lowestAbove(standing)))} to beat ${standing}`}
        onClick={() => play(ROLL)}
      >
        Roll
      </Button>
    </>
  );
}

/** The ladder and the dock's buttons. */
export function Turn({ table, scene }: TurnProps): ReactNode {
  const { view, question, suggested, names, play } = table;
  const [draft, change] = usePick<Draft>(table);
  const hinted = suggested && 'announce' in suggested ? suggested.announce : undefined;
  const answering = view.phase === 'check-or-roll';
  const mayLook = view.phase === 'look-or-announce';
  const announcing = question && !answering && (!mayLook || draft.blind === true || hinted !== undefined);
  const picked = announcing ? (draft.value ?? hinted ?? plainestValue(view)) : undefined;
  const pick = (value: Value): void =>
    change({ value: isHigher(value, view.standing) ? value : picked, face: undefined });
  const type = (face: number): void =>
    draft.face === undefined ? change({ face }) : pick(valueOfDice(draft.face, face));
  const look = (): void => play(LOOK);
  const goBlind = (): void => change({ blind: true });
  useShortcuts({
    ...(question && answering && { d: () => play(ROLL), c: view.standing ? () => play(CHECK) : undefined }),
    ...(question && mayLook && { l: look, b: goBlind }),
    ...(announcing && {
      ...Object.fromEntries(range(FACES).map((face) => [face + 1, () => type(face + 1)])),
      m: () => pick(MIA),
    }),
  });

  const buttons = (): ReactNode => {
    if (answering) return <CheckOrRoll table={table} />;
    if (!announcing)
      return (
        <>
          <Button className={classes(!suggested && 'open')} note="announce unseen" onClick={goBlind}>
            Blind
          </Button>
          <Button {...looksOf('look', suggested)} note="only you see the dice" onClick={look}>
            Look
          </Button>
        </>
      );
    const outlook = picked && announcePreview(view, picked, names[nextToAnswer(view)])[0];
    return (
      <Fragment key="announce">
        {mayLook && (
          <Button className="second" onClick={look}>
            Look
          </Button>
        )}
        <Button
          primary
          disabled={!picked}
          note={outlook && plainText(outlook)}
          onClick={picked && (() => play(announce(picked)))}
        >
          {picked ? `Announce ${spoken(picked)}` : 'Pick a value'}
        </Button>
      </Fragment>
    );
  };
  return (
    <>
      <Ladder scene={scene} picked={picked} onPick={announcing ? pick : undefined} />
      <Actions>
        {question && (
          <Choices key={table.step} label="Moves" className="row grow answers">
            {buttons()}
          </Choices>
        )}
      </Actions>
    </>
  );
}

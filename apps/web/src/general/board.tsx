import { capitalised, range } from '@parlor/core';
import type { LabelledChoice } from '@parlor/table/protocol';
import type { ReactNode } from 'react';
import { Button, Chip, classes, Dock, Stage } from '../parts/index.ts';
import {
  Actions,
  type BoardProps,
  Choices,
  CoachCard,
  LogCard,
  LogLines,
  Screen,
  SeatCard,
  usePick,
  useShortcuts,
} from '../table/index.ts';

/** So many moves with short names get a button each. More are picked from a list. */
const MOST_BUTTONS = 3;
const LONGEST_BUTTON = 12;
const DIGITS = 9;
const PHONE_LOG_LINES = 4;

const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value));
const labelOf = ({ label, action }: LabelledChoice<unknown>): string => label ?? textOf(action);
const isSimple = (value: unknown): boolean => typeof value !== 'object' || value === null;

/** Any JSON value: an object as rows, and a list as cells. */
function Value({ value }: { readonly value: unknown }): ReactNode {
  if (typeof value !== 'object' || value === null) return value === null ? '–' : textOf(value);
  if (Array.isArray(value))
    return value.length === 0 ? (
      'none'
    ) : (
      <ol className={classes('cells', !value.every(isSimple) && 'nested')}>
        {value.map((item: unknown, index) => (
          <li key={index}>
            <Value value={item} />
          </li>
        ))}
      </ol>
    );
  return (
    <dl>
      {Object.entries(value).map(([key, item]: [string, unknown]) => (
        <div key={key}>
          <dt>{key}</dt>
          <dd>
            <Value value={item} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** For a game file: its own picture of the view or else the view's fields, and its moves by name. */
export function Board({ table }: BoardProps): ReactNode {
  const { view, text, seats, question, suggested, outcome, step, log, play } = table;
  const [own, change] = usePick<{ index: number }>(table);
  const choices = question?.choices ?? [];
  const hinted = choices.find(
    ({ action }) => suggested !== undefined && textOf(action) === textOf(suggested),
  );
  const picked =
    own.index === undefined ? (choices.length === 1 ? choices[0] : hinted) : choices.at(own.index);
  const direct =
    choices.length <= MOST_BUTTONS && choices.every((choice) => labelOf(choice).length <= LONGEST_BUTTON);
  useShortcuts(
    Object.fromEntries(choices.slice(0, DIGITS).map((_, index) => [index + 1, () => change({ index })])),
  );

  const button = (choice: LabelledChoice<unknown>, index = 0): ReactNode => (
    <Button
      key={`${step} ${index}`}
      primary={choice === picked}
      className={classes(!picked && 'open')}
      onClick={() => play(choice.action)}
    >
      {capitalised(labelOf(choice))}
    </Button>
  );
  const listed = picked ? button(picked) : <Button disabled>Pick a move</Button>;
  return (
    <Screen className="general" note={outcome ? undefined : `move ${step + 1}`}>
      <Stage>
        <div className="seats">
          {range(seats.length).map((seat) => (
            <SeatCard key={seat} seat={seat} score={outcome?.scores[seat]} />
          ))}
        </div>
        <div className="felt view" role="group" aria-label="The board" tabIndex={0}>
          {text === undefined ? <Value value={view} /> : <pre>{text}</pre>}
        </div>
        {log.length > 0 && (
          <div className="card narrow latest">
            <LogLines lines={log.slice(-PHONE_LOG_LINES)} />
          </div>
        )}
      </Stage>
      <Dock>
        <LogCard />
        <CoachCard />
        {!direct && (
          <Choices key={step} label="Moves" className="moves">
            {choices.map((choice, index) => (
              <Chip key={index} pressed={choice === picked} onClick={() => change({ index })}>
                {labelOf(choice)}
              </Chip>
            ))}
          </Choices>
        )}
        <Actions>
          {direct ? (
            <Choices label="Moves" className="row grow direct">
              {choices.map(button)}
            </Choices>
          ) : (
            listed
          )}
        </Actions>
      </Dock>
    </Screen>
  );
}

import { type Offer, withDigits } from '@parlor/boards/general';
import { capitalised, range } from '@parlor/core';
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
  variables,
} from '../table/index.ts';

/** So many moves with short names get a button each. More are picked from a list. */
const MOST_BUTTONS = 3;
const LONGEST_BUTTON = 12;
const PHONE_LOG_LINES = 4;

const widest = (texts: readonly string[]): number =>
  texts.reduce((most, { length }) => Math.max(most, length), 1);

/** For a game file: its own picture of the view, and its moves by name. */
export function Board({ table }: BoardProps): ReactNode {
  const { text = '', seats, question, suggested, outcome, step, log, play } = table;
  const [own, change] = usePick<{ index: number }>(table);
  const offers = withDigits(
    (question?.choices ?? []).map(({ action, label }) => ({
      action,
      label: label ?? JSON.stringify(action),
    })),
  );
  const hinted = offers.find(({ action }) => JSON.stringify(action) === JSON.stringify(suggested));
  const picked = own.index === undefined ? (offers.length === 1 ? offers[0] : hinted) : offers.at(own.index);
  const longest = widest(offers.map(({ label }) => label));
  const direct = offers.length <= MOST_BUTTONS && longest <= LONGEST_BUTTON;
  useShortcuts(
    Object.fromEntries(
      offers.flatMap(({ digit }, index) => (digit ? [[digit, () => change({ index })]] : [])),
    ),
  );

  const button = (offer: Offer, index = 0): ReactNode => (
    <Button
      key={`${step} ${index}`}
      primary={offer === picked}
      className={classes(!picked && 'open')}
      onClick={() => play(offer.action)}
    >
      {capitalised(offer.label)}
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
          <pre style={variables({ '--characters': widest(text.split('\n')) })}>{text}</pre>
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
          <Choices key={step} label="Moves" className="moves" style={variables({ '--characters': longest })}>
            {offers.map((offer, index) => (
              <Chip key={index} pressed={offer === picked} onClick={() => change({ index })}>
                {offer.label}
              </Chip>
            ))}
          </Choices>
        )}
        <Actions>
          {direct ? (
            <Choices label="Moves" className="row grow direct">
              {offers.map(button)}
            </Choices>
          ) : (
            listed
          )}
        </Actions>
      </Dock>
    </Screen>
  );
}

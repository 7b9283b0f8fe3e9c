import type { Known } from '@parlor/table/client';
import type { Command } from '@parlor/table/protocol';
import type { ReactNode } from 'react';
import {
  type Canvas,
  COLOURS,
  type Line,
  muted,
  paragraph,
  seatChip,
  strong,
  widest,
} from '../canvas/index.ts';
import { bind, type Invitation, KEYS, keySet, useNavigation } from '../stage/index.ts';
import { Screen, SurroundingsContext } from '../widgets/index.ts';
import type { Frame } from './client.ts';
import { useOthers } from './use-others.tsx';

const BLACK = 0x000000;
const START = keySet('s');

interface WaitingRoomProps {
  readonly frame: Frame;
  readonly known: Known;
  readonly send: (command: Command) => void;
  readonly invitation: Invitation | undefined;
}

function seatLines({ seats, players, held }: Known): Line[] {
  return seats.map(({ kind, away }, seat): Line => {
    const remark = held.some((own) => own.seat === seat)
      ? ' (you)'
      : away
        ? ' (away)'
        : kind === 'bot'
          ? ' (bot)'
          : '';
    return [seatChip(seat), kind === 'free' ? muted(' free') : strong(` ${players[seat]}`), muted(remark)];
  });
}

/** Shows who has sat down, and the way in for the rest. */
export function WaitingRoom({ frame, known, send, invitation }: WaitingRoomProps): ReactNode {
  const navigation = useNavigation();
  const others = useOthers(known, send);
  const { url = '', qr = [] } = invitation ?? {};
  const paint = (body: Canvas): void => {
    // A code that is cut off cannot be scanned.
    const code = qr.length <= body.height ? qr : [];
    const codeWidth = widest(['', ...code]);
    body
      .region({ x: body.width - codeWidth - 1, y: (body.height - code.length) >> 1 })
      .lines(code.map((text) => [{ text, colour: BLACK, background: COLOURS.bright, marked: true }]));
    const text = body.region({ x: 2, y: 1, width: body.width - codeWidth - 4 });
    const problem = frame.connected ? frame.refusal : 'The connection is lost. Trying again.';
    text.lines([
      ['Friends scan the code, or open'],
      ...paragraph(url, text.width, COLOURS.accent),
      [],
      ...seatLines(known),
      [],
      ...(problem
        ? paragraph(problem, text.width, COLOURS.bad)
        : [[muted('It starts when every seat is taken.')]]),
    ]);
  };
  const isOwner = known.held.some(({ seat }) => seat === known.owner);
  const leave = (): void => {
    for (const { seat } of known.held) send({ type: 'free', seat });
    navigation.back();
  };
  return (
    <SurroundingsContext value={{ keys: [], help: known.about.rules }}>
      <Screen
        title={known.about.title}
        details={['Waiting for players']}
        paint={paint}
        keys={[
          ...others.keys,
          isOwner && bind(START, 'start without the rest', () => send({ type: 'start' })),
          bind(KEYS.back, 'leave', leave),
        ]}
      />
      {others.dialog}
    </SurroundingsContext>
  );
}

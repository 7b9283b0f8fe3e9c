import { clamp } from '@parlor/core';
import type { LogLine } from '@parlor/observers';
import { DECORATOR_NAMES } from '@parlor/observers/risk';
import { type ReactNode, useState } from 'react';
import { fit, highlighted, type Line, muted, strong, wrap } from '../canvas/index.ts';
import { bind, KEYS, stepOf, stepped, useBodySize } from '../stage/index.ts';
import { Dialog } from '../widgets/index.ts';
import { digitsUpTo, RISK_KEYS } from './keys.ts';
import { seatMark } from './panels/spans.ts';
import type { Decorating } from './use-observers.ts';

const DECORATORS = {
  domination: ['Domination', "each player's percentage"],
  hands: ['Hands', "everyone's cards, in the open"],
  continents: ['Continents', 'who controls each'],
} as const;

interface DecoratorsProps {
  readonly decorating: Decorating;
  readonly onClose: () => void;
}

export function DecoratorsDialog({ decorating, onClose }: DecoratorsProps): ReactNode {
  const { chosen, toggle, offered, asking, setAsking } = decorating;
  const [row, setRow] = useState(0);
  const rows = DECORATOR_NAMES.map((name, index): Line => {
    const [title, meaning] = DECORATORS[name];
    const box = chosen.includes(name) ? '[x]' : '[ ]';
    return [
      muted(`${index + 1} `),
      index === row ? highlighted(box) : box,
      strong(` ${fit(title, 12)}`),
      muted(meaning),
    ];
  });
  const changeAsking = (): void => {
    setAsking(!asking);
    onClose();
  };
  const footnote = [strong('n'), muted(" don't ask again; "), strong('v'), muted(' opens this at any time')];
  return (
    <Dialog
      title="Add to the statistics?"
      lines={offered ? [...rows, [], footnote] : rows}
      keys={[
        bind(KEYS.confirm, 'go on', onClose),
        bind(RISK_KEYS.neverAsk, asking ? "don't ask again" : 'ask each move', changeAsking),
        bind(digitsUpTo(rows.length), 'toggle', (key) => toggle(DECORATOR_NAMES[Number(key) - 1])),
        bind(KEYS.upDown, 'choose', (key) => setRow(stepped(row, stepOf(key), rows.length))),
        bind(KEYS.toggle, 'toggle', () => toggle(DECORATOR_NAMES[row])),
        ...[KEYS.back, RISK_KEYS.decorators].map((keys) => bind(keys, '', onClose)),
      ]}
    />
  );
}

interface LogProps {
  readonly log: readonly LogLine[];
  readonly onClose: () => void;
}

export function LogDialog({ log, onClose }: LogProps): ReactNode {
  const [back, setBack] = useState(0);
  const size = useBodySize();
  const width = Math.min(size.width - 8, 100);
  const room = size.height - 4;
  const lines = log.flatMap(({ seat, text }) =>
    wrap(text, width - 2).map((part, row): Line =>
      seat === undefined ? [strong(part)] : [row === 0 ? seatMark(seat) : ' ', ` ${part}`],
    ),
  );
  const farthest = Math.max(0, lines.length - room);
  const top = Math.max(0, farthest - back);
  return (
    <Dialog
      title="Log"
      width={width}
      lines={lines.slice(top, top + room)}
      keys={[
        farthest > 0 &&
          bind(KEYS.upDown, 'scroll', (key) => setBack(clamp(back - stepOf(key) * 3, 0, farthest))),
        bind(KEYS.back, 'close', onClose),
        ...[KEYS.confirm, RISK_KEYS.log].map((keys) => bind(keys, '', onClose)),
      ]}
    />
  );
}

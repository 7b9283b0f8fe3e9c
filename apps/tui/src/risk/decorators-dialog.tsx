import { DECORATOR_NAMES } from '@parlor/observers/risk';
import { type ReactNode, useState } from 'react';
import { fit, highlighted, type Line, muted, strong } from '../canvas/index.ts';
import { bind, KEYS, stepOf, stepped } from '../stage/index.ts';
import { Dialog } from '../widgets/index.ts';
import { digitsUpTo, RISK_KEYS } from './keys.ts';
import type { Decorating } from './use-observers.ts';

const DECORATORS = {
  domination: ['Domination', "each player's percentage"],
  hands: ['Hands', "everyone's cards; unranked against bots"],
  continents: ['Continents', 'who controls each'],
} as const;

interface DecoratorsProps {
  readonly decorating: Decorating;
  readonly onClose: () => void;
}

export function DecoratorsDialog({ decorating, onClose }: DecoratorsProps): ReactNode {
  const { chosen, toggle, asking, setAsking } = decorating;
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
  return (
    <Dialog
      title="Add to the statistics?"
      lines={rows}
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

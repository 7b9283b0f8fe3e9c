import { clamp } from '@parlor/core';
import type { LogLine } from '@parlor/observers';
import { type ReactNode, useState } from 'react';
import { type Line, strong, wrap } from '../canvas/index.ts';
import { bind, KEYS, stepOf, useBodySize } from '../stage/index.ts';
import { Dialog } from '../widgets/index.ts';
import { RISK_KEYS } from './keys.ts';
import { seatMark } from './panels/spans.ts';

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

import type { ReactNode } from 'react';
import { fit, type Line, muted, strong, wrap } from '../canvas/index.ts';
import { bind, type Bindings, KEYS, useBodySize } from '../stage/index.ts';
import { Dialog } from './dialog.tsx';
import { shownBindings } from './key-bar.ts';
import { useScroll } from './use-scroll.ts';

const KEY_WIDTH = 10;
const COLUMN_WIDTH = 34;

interface HelpProps {
  readonly keys: Bindings;
  readonly paragraphs: readonly string[];
  readonly onClose: () => void;
}

function keyLines(bindings: Bindings): Line[] {
  const entries = shownBindings(bindings).map(({ keys, label }): Line => [
    strong(fit(keys.shown, KEY_WIDTH)),
    muted(fit(label, COLUMN_WIDTH - KEY_WIDTH)),
  ]);
  const half = Math.ceil(entries.length / 2);
  return entries.slice(0, half).map((left, row) => [...left, ...(entries[half + row] ?? [])]);
}

/** What `?` shows: the keys that work just now, and the rules. */
export function Help({ keys, paragraphs, onClose }: HelpProps): ReactNode {
  const size = useBodySize();
  const width = Math.min(size.width - 8, 96);
  const text = paragraphs.flatMap((paragraph) => ['', ...wrap(paragraph, width)]).map((line) => [line]);
  const lines = [...keyLines(keys), ...text];
  const room = size.height - 4;
  const { top, moreBelow, keys: scrollKeys } = useScroll(lines.length, room);
  return (
    <Dialog
      level="help"
      title={moreBelow ? 'Help · more below' : 'Help'}
      width={width}
      lines={lines.slice(top, top + room)}
      keys={[
        ...scrollKeys,
        bind(KEYS.back, 'close', onClose),
        ...[KEYS.confirm, KEYS.help].map((closing) => bind(closing, '', onClose)),
      ]}
    />
  );
}

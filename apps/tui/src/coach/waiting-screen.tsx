import type { ReactNode } from 'react';
import { COLOURS, type Line, muted, tinted, wrap } from '../canvas/index.ts';
import { bind, KEYS, useNavigation } from '../stage/index.ts';
import { Screen } from '../widgets/index.ts';
import type { Coaching } from './use-coaching.ts';

const TEXT_WIDTH = 70;

interface WaitingProps {
  readonly title: string;
  readonly work: Coaching<unknown>;
  /** Shown under the progress bar. */
  readonly note?: string;
}

/** Stands in for a page until its work is done, or says why that failed. */
export function WaitingScreen({ title, note = '', work: { progress, problem } }: WaitingProps): ReactNode {
  const navigation = useNavigation();
  const waiting = progress ? [...progress, [], [muted(note)]] : [[muted('Thinking…')]];
  const lines: readonly Line[] = problem
    ? wrap(problem, TEXT_WIDTH).map((line) => [tinted(line, COLOURS.bad)])
    : waiting;
  return (
    <Screen
      title={title}
      paint={(body) =>
        lines.forEach((line, row) => body.centred(((body.height - lines.length) >> 1) + row, line))
      }
      keys={[bind(KEYS.back, 'back', navigation.back)]}
    />
  );
}

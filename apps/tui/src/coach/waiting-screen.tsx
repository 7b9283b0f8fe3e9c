import type { SolverTables, SolverTableSpec } from '@parlor/ai';
import type { CoachingDependencies } from '@parlor/arena/coaching';
import { type ReactNode, useCallback, useState } from 'react';
import { COLOURS, type Line, muted, paragraph } from '../canvas/index.ts';
import { bind, KEYS, useNavigation } from '../stage/index.ts';
import { Screen } from '../widgets/index.ts';
import { type Coaching, KEPT_NOTE, useCoaching } from './use-coaching.ts';

const TEXT_WIDTH = 70;

interface WaitingProps {
  readonly title: string;
  readonly work: Coaching<unknown>;
  /** Shown under the progress bar. */
  readonly note?: Line;
}

/** Stands in for a page until its work is done, or says why that failed. */
export function WaitingScreen({ title, note = [], work: { progress, problem } }: WaitingProps): ReactNode {
  const navigation = useNavigation();
  const waiting = progress ? [...progress, [], note] : [[muted('Thinking…')]];
  const lines: readonly Line[] = problem ? paragraph(problem, TEXT_WIDTH, COLOURS.bad) : waiting;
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

interface WithTablesProps {
  readonly title: string;
  /** Read at the first render only. */
  readonly specs: readonly SolverTableSpec[];
  readonly children: (tables: SolverTables) => ReactNode;
}

/** Shows a page once its tables are there, and a progress bar while one is computed. */
export function WithTables({ title, specs, children }: WithTablesProps): ReactNode {
  const [needed] = useState(specs);
  const loading = useCoaching(
    useCallback(({ tables, onProgress }: CoachingDependencies) => tables.load(needed, onProgress), [needed]),
  );
  const tables = needed.length === 0 ? {} : loading.value;
  return tables ? children(tables) : <WaitingScreen title={title} work={loading} note={KEPT_NOTE} />;
}

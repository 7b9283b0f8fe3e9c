import type { CreatedContinuation } from '@parlor/table/api';
import { type ReactNode, useState } from 'react';
import { request } from '../api.ts';
import { go } from '../navigation.tsx';
import { Button, Problem, Sheet } from '../parts/index.ts';
import { rememberTable } from '../storage.ts';

interface PlayOnProps {
  /** Of the finished game's `play-on`, under `/api`. */
  readonly path: string;
  /** How many of its steps are kept. */
  readonly step: number;
  readonly onClose: () => void;
}

/** Asks, and then opens a new table at that position. */
export function PlayOn({ path, step, onClose }: PlayOnProps): ReactNode {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  async function open(): Promise<void> {
    setBusy(true);
    const made = await request<CreatedContinuation>(path, { body: { step } });
    setBusy(false);
    if (!made.ok) return setProblem(made.reason.error);
    rememberTable(made.value.code, made.value.token);
    go(`/${made.value.code}`);
  }
  return (
    <Sheet title="Play on from here?" onClose={onClose}>
      <p>
        A new game starts at this position, with the same bots and the same luck to come. Every person's seat
        is played on this device. It is not ranked.
      </p>
      <Problem>{problem}</Problem>
      <div className="actions">
        <Button onClick={onClose}>Cancel</Button>
        <Button primary disabled={busy} onClick={() => void open()}>
          Start
        </Button>
      </div>
    </Sheet>
  );
}

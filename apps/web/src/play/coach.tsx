import { capitalised, percent } from '@parlor/core';
import type { Coaching, ValuedMove } from '@parlor/table/protocol';
import type { ReactNode } from 'react';
import { Button, Icon, Sheet } from '../parts/index.ts';

export const certainty = (exact: boolean): string => (exact ? 'exact' : 'estimated');

function MoveWords({ move }: { readonly move: ValuedMove }): ReactNode {
  return (
    <>
      <span className="grow lines">
        <b>{capitalised(move.label)}</b> {move.plan && <small className="route">{move.plan.route} </small>}
        <small>{capitalised(move.reason)}</small>
      </span>
      <span className="lines end">
        <b>{move.value}</b> <small>{move.note}</small>
      </span>
    </>
  );
}

interface HintProps {
  readonly coaching: Exclude<Coaching, { type: 'warning' }>;
  readonly chosen: number;
  /** How many moves there is room for. */
  readonly most: number;
  /** The board then shows that move, ready to be played. */
  readonly onChoose: (index: number) => void;
}

export function MoveOptions({
  moves,
  chosen,
  onChoose,
}: Pick<HintProps, 'chosen' | 'onChoose'> & { readonly moves: readonly ValuedMove[] }): ReactNode {
  return moves.map((move, index) => (
    <button
      key={index}
      type="button"
      className="option row"
      aria-pressed={index === chosen}
      onClick={() => onChoose(index)}
    >
      <MoveWords move={move} />
    </button>
  ));
}

export function Hint({ coaching, chosen, most, onChoose }: HintProps): ReactNode {
  const progress = 'progress' in coaching ? coaching.progress : undefined;
  const note =
    coaching.type === 'hint'
      ? `${coaching.scale}, ${certainty(coaching.exact)}`
      : coaching.type === 'failed'
        ? coaching.reason
        : progress
          ? `${progress.title}: ${percent(progress.share)}`
          : `${coaching.type}…`;
  return (
    <section className="card col coach" aria-label="Coach" aria-live="polite">
      <p className="row">
        <Icon name="hint" />
        <b>Coach</b>
        <small className="grow end">{note}</small>
      </p>
      {coaching.type === 'hint' && (
        <MoveOptions moves={coaching.options.slice(0, most)} chosen={chosen} onChoose={onChoose} />
      )}
    </section>
  );
}

interface WarningProps {
  readonly warning: Extract<Coaching, { type: 'warning' }>;
  readonly onBest: () => void;
  readonly onInsist: () => void;
  readonly onClose: () => void;
}

/** The tutor has stopped a costly move. */
export function Warning({ warning, onBest, onInsist, onClose }: WarningProps): ReactNode {
  const { played, best, cost, scale, exact } = warning;
  return (
    <Sheet title={`That costs ${cost.replace('−', '')}`} onClose={onClose}>
      <h2>Your move</h2>
      <p className="row">
        <MoveWords move={played} />
      </p>
      <h2>Better</h2>
      <p className="row">
        <MoveWords move={best} />
      </p>
      <small>
        {capitalised(scale)}, {certainty(exact)}.
      </small>
      <div className="actions">
        <Button onClick={onInsist}>Play mine</Button>
        <Button primary onClick={onBest}>
          Play the better
        </Button>
      </div>
    </Sheet>
  );
}

import type { Seat } from '@parlor/core';
import { holdingNamed, type RiskTypes } from '@parlor/core/risk';
import { pendingGoal, type ShownGoal, shownGoal, shownGoals } from '@parlor/observers/risk';
import { type ReactNode, useState } from 'react';
import { classes, Icon, seatClass, Sheet, Token } from '../parts/index.ts';
import type { BoardProps } from '../table/index.ts';
import './goal.css';

const MOST_WANTED = 40;

interface GoalProps extends BoardProps<RiskTypes> {
  readonly seat: Seat;
}

function Progress({ seat, goal, held, needed, tally }: ShownGoal): ReactNode {
  return (
    <>
      {goal.kind !== 'rival' && (
        <span className={classes('goal-meter', seatClass(seat))}>
          <i style={{ scale: `${Math.min(1, held / Math.max(1, needed))} 1` }} />
        </span>
      )}
      <b>{tally}</b>
    </>
  );
}

/** Each goal that may be seen, the capitals, and what the seat's mission still needs. */
function Details({ table, seat: own }: GoalProps): ReactNode {
  const { view, terms, names } = table;
  const goals = shownGoals(view, table);
  const wanted = (view.missions && goals.find(({ seat }) => seat === own)?.wanted) ?? [];
  const noteOn = ({ seat, task }: ShownGoal): string => {
    const capital = view.capitals?.[seat];
    if (!capital) return view.missions ? `To ${task}` : '';
    const { owner } = holdingNamed(view, terms.board, capital);
    return `★ ${capital}${owner === seat ? '' : `, held by ${names[owner]}`}`;
  };
  return (
    <>
      <ul className="goal-list">
        {goals.map((shown) => (
          <li key={shown.seat} className="row">
            <Token seat={shown.seat} />
            <p className="lines grow">
              <b className="clip">{names[shown.seat]}</b> <small>{noteOn(shown)}</small>
            </p>
            <Progress {...shown} />
          </li>
        ))}
      </ul>
      {wanted.length > 0 && (
        <p>
          <b>Still to take: </b>
          {wanted
            .slice(0, MOST_WANTED)
            .map((place) => view.territories[place].name)
            .join(', ')}
          {wanted.length > MOST_WANTED && ` and ${wanted.length - MOST_WANTED} more`}.
        </p>
      )}
      <small>A goal is met only on your own move. The last one left wins in any case.</small>
    </>
  );
}

/** The seat's goal and its progress, as a button for the details. */
export function GoalBar({ table, seat, className }: GoalProps & { readonly className?: string }): ReactNode {
  const [open, setOpen] = useState(false);
  const { view, terms } = table;
  if (terms.settings.goal === 'world') return null;
  const shown = shownGoal(view, table, seat);
  const title = view.missions ? 'Mission' : 'Goal';
  return (
    <>
      <button
        type="button"
        className={classes('goal row', className)}
        disabled={!shown}
        onClick={() => setOpen(true)}
      >
        <Icon name="aim" />
        <span className="grow">
          <b>{title}:</b> {shown?.task ?? pendingGoal(view)}
        </span>
        {shown && <Progress {...shown} />}
      </button>
      {open && shown && (
        <Sheet title={view.missions ? title : `To win, ${shown.task}`} onClose={() => setOpen(false)}>
          <Details table={table} seat={seat} />
        </Sheet>
      )}
    </>
  );
}

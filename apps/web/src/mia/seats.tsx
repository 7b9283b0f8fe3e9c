import type { Scene } from '@parlor/boards/mia';
import { counted, range, type Seat } from '@parlor/core';
import { type MiaTypes, spoken } from '@parlor/core/mia';
import type { ReactNode } from 'react';
import { classes, seatClass, Token } from '../parts/index.ts';
import { seatNote, type Table, variables } from '../table/index.ts';

const MOST_PIPS = 6;
/** More seats than this share a row six at a time. */
const ROOMY_SEATS = 6;

interface SeatsProps {
  readonly table: Table<MiaTypes>;
  readonly scene: Scene;
}

function Points({
  table: { view, terms, seats },
  seat,
}: Pick<SeatsProps, 'table'> & { readonly seat: Seat }): ReactNode {
  const { points, rounds } = terms.settings;
  const left = view.points[seat];
  const pips = rounds === null && points <= MOST_PIPS && seats.length <= ROOMY_SEATS;
  return (
    <span className="pips" role="img" aria-label={counted(left, 'point')}>
      {pips ? range(points).map((pip) => <i key={pip} className={classes(pip < left && 'on')} />) : left}
    </span>
  );
}

function Deed({ table, scene, seat }: SeatsProps & { readonly seat: Seat }): ReactNode {
  const { away, bot } = table.seats[seat];
  const said = scene.announcements.findLast((announcement) => announcement.seat === seat);
  if (table.showing && scene.ending?.losers.includes(seat)) return <b className="bad">−1</b>;
  if (table.view.out.some((departure) => departure.seat === seat)) return 'out';
  if (away && !bot) return 'away';
  if (seat === table.question?.seat) return <b>your turn</b>;
  if (said === undefined || (scene.ending && !table.showing)) return seatNote(table, seat);
  return (
    <>
      {said.looked ? 'looked' : 'blind'}
      <span className="verb">, said</span> <b>{spoken(said.value)}</b>
    </>
  );
}

/** In the round's order of play, and then those who are out. */
export function Seats({ table, scene }: SeatsProps): ReactNode {
  const count = table.seats.length;
  const seats = [...new Set([...scene.order, ...range(count)])];
  const columns = count <= 3 ? count : Math.ceil(count / 2);
  return (
    <ol
      className={classes('seats', count > ROOMY_SEATS && 'many')}
      style={variables({ '--columns': columns })}
    >
      {seats.map((seat) => (
        <li key={seat} className={classes(seatClass(seat), !scene.order.includes(seat) && 'out')}>
          <div
            className={classes('card seat', seat === scene.active && table.outcome === undefined && 'now')}
          >
            <Token seat={seat} />
            <b className="clip">{table.names[seat]}</b>
            <Points table={table} seat={seat} />
          </div>
          <small className="mid clip">
            <Deed table={table} scene={scene} seat={seat} />
          </small>
        </li>
      ))}
    </ol>
  );
}

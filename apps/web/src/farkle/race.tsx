import { range } from '@parlor/core';
import { FARKLES_FOR_PENALTY, type FarkleTypes } from '@parlor/core/farkle';
import type { Scene } from '@parlor/observers/farkle';
import type { ReactNode } from 'react';
import { classes, seatClass, Token } from '../parts/index.ts';
import type { Table } from '../table/index.ts';

interface RaceProps {
  readonly table: Table<FarkleTypes>;
  readonly scene: Scene;
  /** What the mover has not yet banked. */
  readonly stake: number;
}

export function Race({ table: { seats, terms, outcome }, scene, stake }: RaceProps): ReactNode {
  const goal = scene.toBeat ?? terms.settings.target;
  const width = (points: number): { width: string } => ({
    width: `${Math.min(100, (100 * points) / goal)}%`,
  });
  const many = seats.length > 3;
  return (
    <ul className={classes('card race', many && 'many')} aria-label="Scores">
      {scene.race.map(({ score, inARow, toOpen, forfeited }, seat) => {
        const moving = seat === scene.mover && outcome === undefined;
        const { name, away, bot } = seats[seat];
        return (
          <li key={seat} className={classes('row', seatClass(seat), moving && 'now')} aria-current={moving}>
            <Token seat={seat} />
            <div className="grow col">
              <p className="row">
                <b className="grow clip">{name}</b>
                {(forfeited || (away && !bot)) && <small>{forfeited ? 'out' : 'away'}</small>}
                {terms.settings['three-farkles'] === 'on' && inARow > 0 && (
                  <b
                    className="bad"
                    role="img"
                    aria-label={`${inARow} of ${FARKLES_FOR_PENALTY} farkles in a row`}
                  >
                    {range(inARow).map(() => '×')}
                  </b>
                )}
                {moving && stake > 0 && <small className="at-stake">+{stake} at stake</small>}
                {toOpen > 0 && !forfeited ? (
                  <small>{many ? 'not open' : `${toOpen} to open`}</small>
                ) : (
                  <b>{score}</b>
                )}
              </p>
              <div className="meter">
                <i style={width(score)} />
                <i className="stake" style={width(moving ? Math.min(stake, Math.max(0, goal - score)) : 0)} />
              </div>
            </div>
          </li>
        );
      })}
    </ul>
  );
}

import { type Frame, newsOf, placesOf } from '@parlor/boards/farkle';
import { capitalised } from '@parlor/core';
import { type FarkleTypes, penaltyAtStake, scoringOf } from '@parlor/core/farkle';
import type { ReactNode } from 'react';
import { classes, Die, useReducedMotion } from '../parts/index.ts';
import { Choices, KeepableDie, type Table } from '../table/index.ts';
import type { Decision } from './use-decision.ts';

interface FeltProps {
  readonly table: Table<FarkleTypes>;
  readonly frame: Frame;
  readonly decision: Decision | undefined;
  /** In the place of what the dice come to. */
  readonly remark?: string;
}

function Reading({ table, frame: { scene }, decision, remark }: FeltProps): ReactNode {
  const { settings } = table.terms;
  const keep = decision ? decision.keep : scoringOf(settings).keepOf(scene.roll, scene.kept);
  const penalty = decision ? penaltyAtStake(decision.view, settings) : 0;
  const reading = keep ? capitalised(keep.reading) : decision && 'Tap the dice to keep';
  return (
    <p className="mid reading">
      {newsOf(scene, table)?.detail ?? remark ?? reading}
      {penalty > 0 && <b className="bad"> · a farkle costs {penalty}</b>}
    </p>
  );
}

export function Felt({ table, frame, decision, remark }: FeltProps): ReactNode {
  const { scene } = frame;
  const still = useReducedMotion();
  const tumbling = frame.tumbling && !still;
  const roll = !tumbling && scene.event?.type === 'thrown' ? scene.event.roll : scene.roll;
  const places = decision?.places ?? placesOf(roll, scene.kept);
  const news = newsOf(scene, table);
  const points = decision?.keep?.points ?? 0;
  const whose = decision || table.seats.length === 1 ? 'This turn' : `${table.names[scene.mover]}’s turn`;
  return (
    <div className={classes('felt col grow', scene.event?.type === 'farkled' && 'farkled')}>
      <div className="lines mid total">
        <small className="clip">
          {whose}
          {scene.turnTotal > 0 && points > 0 && `: ${scene.turnTotal} + ${points}`}
        </small>
        {news ? (
          <b key={news.headline} className={classes('news', news.tone)}>
            {news.headline}
          </b>
        ) : (
          <span className="big">{scene.turnTotal + points}</span>
        )}
      </div>
      <Choices label="The dice" className="spread">
        {roll.map((face, place) => {
          const scores = decision?.keeps.some(({ dice }) => dice.includes(face));
          return (
            <KeepableDie
              key={`${table.step} ${place}`}
              face={face}
              place={place}
              kept={places.includes(place)}
              tumbling={tumbling}
              className={classes(scores === false && 'dead')}
              onPick={scores ? () => decision?.toggle(place) : undefined}
            />
          );
        })}
      </Choices>
      <div className="row aside">
        {scene.setAside.length > 0 && <small>Set aside</small>}
        {scene.setAside.map((face, place) => (
          <Die key={place} face={face} />
        ))}
      </div>
      <Reading table={table} frame={frame} decision={decision} remark={remark} />
    </div>
  );
}

import { recap, type Scene } from '@parlor/boards/mia';
import { diceOf, isHigher, type MiaTypes, spoken } from '@parlor/core/mia';
import type { Habits } from '@parlor/observers/mia';
import type { ReactNode } from 'react';
import { classes, Cup, Die } from '../parts/index.ts';
import { CaptionText, type Table } from '../table/index.ts';

interface FeltProps {
  readonly table: Table<MiaTypes>;
  readonly scene: Scene;
  readonly habits: readonly Habits[];
}

function Claim({ scene: { announcements, ending } }: Pick<FeltProps, 'scene'>): ReactNode {
  const claim = announcements.at(-1)?.value;
  const held = claim !== undefined && ending?.roll !== undefined && !isHigher(claim, ending.roll);
  return (
    <div className="lines mid claim">
      <small>{claim === undefined ? 'Nothing to beat' : ending ? 'Announced' : 'To beat'}</small>
      <span key={claim} className={classes('big', ending && (held ? 'good' : 'bad'))}>
        {claim ? spoken(claim) : '–'}
      </span>
    </div>
  );
}

/** Under the headline: how the round ended or, for one who may check, what the table has seen of the announcer. */
function Background({ table: { view, question }, scene, habits }: FeltProps): ReactNode {
  if (scene.ending)
    return recap(scene).map((line, index) => (
      <span key={index}>
        <CaptionText caption={line} />{' '}
      </span>
    ));
  const announcer = view.announcements.at(-1)?.seat;
  const seen = announcer === undefined ? undefined : habits.at(announcer);
  if (!question || view.phase !== 'check-or-roll' || !seen?.shown) return null;
  return `Caught lying ${seen.lies} of ${seen.shown} times so far`;
}

export function Felt({ table, scene, habits }: FeltProps): ReactNode {
  const { dice, ending } = scene;
  const shaking = table.showing?.events.at(0)?.type === 'rolled';
  const own = dice !== undefined && !ending && scene.active !== undefined && table.seats[scene.active].mine;
  return (
    <div className="felt grow tight">
      <div className="cloth">
        <Claim scene={scene} />
        <div className={classes('under', dice !== undefined && 'lifted')}>
          {dice !== undefined && (
            <div className="row dice">
              {diceOf(dice).map((face, index) => (
                <Die key={index} face={face} />
              ))}
            </div>
          )}
          <Cup className={classes('cup', shaking && 'shaking')} />
        </div>
        <p className="lines mid headline">
          <span>
            {own ? (
              <>
                You rolled <b>{spoken(dice)}</b>. Only you can see it.
              </>
            ) : (
              <CaptionText caption={scene.headline} />
            )}
          </span>{' '}
          <small>
            <Background table={table} scene={scene} habits={habits} />
          </small>
        </p>
      </div>
    </div>
  );
}

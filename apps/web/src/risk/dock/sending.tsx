import { clamp } from '@parlor/core';
import { isFront } from '@parlor/core/risk';
import type { ReactNode } from 'react';
import { Button } from '../../parts/index.ts';
import { Actions } from '../../table/index.ts';
import { shortName } from '../map/labels.ts';
import { aimed } from '../picking.ts';
import { Throw } from './battle.tsx';
import { Amount, Choices, type MoveProps, RouteList, type RouteProps, Side } from './controls.tsx';

/** From where to attack or to fortify, or else the end of the phase. */
export function ChooseSource({ move }: MoveProps): ReactNode {
  const { table, view, atlas, options, intent, change } = move;
  const attacking = view.phase === 'attack';
  const sources = [...options.routes.keys()];
  const source = sources.find((place) => place === intent.cursor) ?? sources.at(0);
  // Armies behind the fronts are of no use where they stand. Those on a front may well stay.
  const ends =
    source === undefined ||
    table.suggested?.type === 'end-attack' ||
    table.suggested?.type === 'end-move' ||
    (!attacking && source === sources[0] && isFront(view, atlas, source));
  const none = attacking ? 'No attack is possible' : 'No army can move';
  return (
    <>
      <Choices
        move={move}
        title={source === undefined ? none : attacking ? 'Attack from' : 'Fortify from'}
        note={
          !attacking
            ? 'Once a move'
            : view.conquered && table.terms.settings.cards !== 'none'
              ? 'You have earned a card'
              : ''
        }
        places={sources}
        onPick={(place) => change(aimed(place, options))}
      />
      <Actions>
        <Button primary={ends} onClick={() => table.play({ type: attacking ? 'end-attack' : 'end-move' })}>
          {attacking ? 'End attack' : 'End move'}
        </Button>
        {source !== undefined && (
          <Button
            primary={!ends}
            note={`from ${shortName(view.territories[source].name)}`}
            onClick={() => change(aimed(source, options))}
          >
            {attacking ? 'Choose a target' : 'Choose where'}
          </Button>
        )}
      </Actions>
    </>
  );
}

interface MarchProps extends RouteProps {
  readonly armies: number;
  readonly range: readonly [least: number, most: number];
}

/** Both territories as they will be, and the number of armies between them. */
function March({ armies, range, ...route }: MarchProps): ReactNode {
  const { view, change } = route.move;
  const [from, to] = [view.territories[route.source], view.territories[route.target]];
  const fortifying = view.phase === 'fortify';
  return (
    <section className="card decision versus march tight" aria-label={fortifying ? 'Fortify' : 'Move in'}>
      <Side holding={{ ...from, armies: from.armies - armies }}>
        {fortifying && <RouteList {...route} end="From" />}
      </Side>
      <p className="odds big">{armies}&#8202;→</p>
      <Side holding={{ ...to, armies: to.armies + armies }} far>
        {fortifying && <RouteList {...route} end="To" />}
      </Side>
      <Amount
        label="Armies to move"
        value={armies}
        range={range}
        onChange={(amount) => change({ amount, typed: '' })}
      />
    </section>
  );
}

export function MoveIn(route: RouteProps): ReactNode {
  const { table, options, intent } = route.move;
  const [least, most] = options.range;
  const armies = clamp(intent.amount, least, most);
  const others = [...new Set([least, Math.max(least, Math.ceil(most / 2))])].filter((count) => count < most);
  return (
    <>
      {route.tally && (
        <div className="notice last-throw">
          <Throw tally={route.tally} />
        </div>
      )}
      <March {...route} armies={armies} range={options.range} />
      <Actions>
        {others.map((count) => (
          <Button key={count} onClick={() => table.play({ type: 'move-in', armies: count })}>
            Move {count}
          </Button>
        ))}
        <Button primary onClick={() => table.play({ type: 'move-in', armies })}>
          Move in {armies}
        </Button>
      </Actions>
    </>
  );
}

export function Fortify(route: RouteProps): ReactNode {
  const { table, view, intent } = route.move;
  const [from, to] = [view.territories[route.source], view.territories[route.target]];
  const most = from.armies - 1;
  const armies = Math.min(intent.amount || most, most);
  return (
    <>
      <March {...route} armies={armies} range={[1, most]} />
      <Actions>
        <Button note="send none" onClick={() => table.play({ type: 'end-move' })}>
          End move
        </Button>
        <Button
          primary
          note={`to ${to.name}`}
          onClick={() => table.play({ type: 'fortify', from: from.name, to: to.name, armies })}
        >
          Send {armies}
        </Button>
      </Actions>
    </>
  );
}

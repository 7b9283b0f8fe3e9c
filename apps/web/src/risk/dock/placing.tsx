import { leftToPlace } from '@parlor/boards/risk';
import { armiesInWords, type Reinforcements } from '@parlor/core/risk';
import type { ReactNode } from 'react';
import { Button } from '../../parts/index.ts';
import { Actions } from '../../table/index.ts';
import { shortName } from '../map/labels.ts';
import { staged, tapped } from '../picking.ts';
import { Choices, type MoveProps } from './controls.tsx';

const HANDFUL = 5;

export function Opening({ move }: MoveProps): ReactNode {
  const { table, view, options, intent, change } = move;
  const territory = view.territories[intent.cursor ?? options.places[0]].name;
  const several = Math.min(HANDFUL, view.toPlace);
  return (
    <>
      <Choices
        move={move}
        title={`${armiesInWords(view.toPlace)} to place`}
        note="One a round"
        places={options.places}
        onPick={(cursor) => change({ cursor })}
      />
      <Actions>
        <Button
          note="automatically"
          className="roomy"
          onClick={() => table.order({ type: 'place-automatically' })}
        >
          Place all
        </Button>
        {several > 1 && (
          <Button
            note="here"
            onClick={() => table.order({ type: 'place', placements: [{ territory, armies: several }] })}
          >
            Place {several}
          </Button>
        )}
        <Button
          primary
          note={`on ${shortName(territory)}`}
          onClick={() => table.play({ type: 'place', territory, armies: 1 })}
        >
          Place 1
        </Button>
      </Actions>
    </>
  );
}

export function Naming({ move, type }: MoveProps & { readonly type: 'claim' | 'capital' }): ReactNode {
  const { table, view, options, intent, change } = move;
  const territory = view.territories[intent.cursor ?? options.places[0]].name;
  const claiming = type === 'claim';
  return (
    <>
      <Choices
        move={move}
        title={claiming ? 'Claim a territory' : 'Name your capital'}
        note={claiming ? `${options.places.length} left` : 'All will see it'}
        places={options.places}
        onPick={(cursor) => change({ cursor })}
      />
      <Actions>
        {claiming && (
          <Button note="automatically" onClick={() => table.order({ type: 'place-automatically' })}>
            Claim all
          </Button>
        )}
        <Button primary note={shortName(territory)} onClick={() => table.play({ type, territory })}>
          {claiming ? 'Claim' : 'Make it the capital'}
        </Button>
      </Actions>
    </>
  );
}

function incomeInWords({ territories, continents, cards }: Reinforcements): string {
  const parts = Object.entries({ land: territories, continents, cards }).filter(([, armies]) => armies > 0);
  return parts.map(([source, armies]) => `${source} ${armies}`).join(' + ');
}

/** Armies wait on their territories, and can be taken back, until the filled button plays them all. */
export function Reinforce({ move }: MoveProps): ReactNode {
  const { table, view, options, intent, change } = move;
  const { placements, cursor = options.places[0] } = intent;
  const left = leftToPlace(intent, view);
  // A hint may be for a part of the armies, and the coach is then asked again for the rest.
  const hinted =
    table.suggested?.type === 'place' &&
    table.suggested.armies === view.toPlace - left &&
    placements.length === 1;
  const rest = hinted ? 0 : left;
  const totals = new Map<string, number>();
  for (const { place, armies } of [...placements, { place: cursor, armies: rest }]) {
    const { name } = view.territories[place];
    if (armies > 0) totals.set(name, (totals.get(name) ?? 0) + armies);
  }
  const play = (): void =>
    table.order({
      type: 'place',
      placements: [...totals].map(([territory, armies]) => ({ territory, armies })),
    });
  const takeBack = (): void =>
    change({ placements: placements.slice(0, -1), cursor: placements.at(-1)?.place ?? cursor, typed: '' });
  const where =
    rest > 0
      ? view.territories[cursor].name
      : totals.size > 1
        ? `${totals.size} territories`
        : [...totals.keys()][0];
  return (
    <>
      <Choices
        move={move}
        title={left > 0 ? `Place ${armiesInWords(left)}` : 'Ready to place'}
        note={incomeInWords(view.reinforcements)}
        places={options.places}
        onPick={(place) => change(tapped(move, place))}
      />
      <Actions>
        <Button disabled={placements.length === 0} onClick={takeBack}>
          Undo
        </Button>
        <Button disabled={left === 0} onClick={() => change(staged(move, 1))}>
          +1
        </Button>
        {view.toPlace >= 2 * HANDFUL && (
          <Button disabled={left === 0} onClick={() => change(staged(move, HANDFUL))}>
            +{HANDFUL}
          </Button>
        )}
        <Button primary className="roomy" note={`on ${shortName(where)}`} onClick={play}>
          {rest === 0
            ? `Place ${view.toPlace - left}`
            : placements.length === 0
              ? `All ${rest}`
              : `All ${rest} left`}
        </Button>
      </Actions>
    </>
  );
}

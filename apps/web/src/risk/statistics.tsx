import { seatLetter } from '@parlor/boards/common';
import { contestsOf, shortCount } from '@parlor/boards/risk';
import { range, sum } from '@parlor/core';
import { atlasOf, incomeOf, type RiskTypes } from '@parlor/core/risk';
import {
  DECORATOR_NAMES,
  type DecoratorName,
  type DominationBar,
  type Statistics,
  turnTitle,
} from '@parlor/observers/risk';
import { type ReactNode, useMemo } from 'react';
import { Chip, classes, seatClass, Sheet, Switch, Token } from '../parts/index.ts';
import { store, useStored } from '../storage.ts';
import { type BoardProps, seatNote } from '../table/index.ts';
import { CardIcon } from './dock/cards.tsx';

const STORED = 'risk:decorators';
const TITLES = { domination: 'Domination', hands: 'Hands', continents: 'Continents' };
/** A continent with more territories gets one stretch of its meter for each seat, and not for each territory. */
const MOST_NOTCHES = 12;

/** The statistics' decorators that this device has chosen, and the way to add or remove one. */
export function useDecorators(): [readonly DecoratorName[], (name: DecoratorName) => void] {
  const stored = useStored(STORED) ?? 'continents';
  const chosen = useMemo(() => DECORATOR_NAMES.filter((name) => stored.includes(name)), [stored]);
  const toggle = (name: DecoratorName): void => {
    const next = DECORATOR_NAMES.filter((other) => chosen.includes(other) !== (other === name)).join();
    store(STORED, next);
  };
  return [chosen, toggle];
}

export function DominationBars({ bars }: { readonly bars: readonly DominationBar[] }): ReactNode {
  const label = `Domination: ${bars.map(({ name, percent }) => `${name} ${percent}%`).join(', ')}`;
  const unclaimed = 1 - sum(bars.map(({ share }) => share));
  return (
    <div className="shares" role="img" aria-label={label}>
      {bars
        .filter(({ territories }) => territories > 0)
        .map(({ seat, share, percent }) => (
          <span key={seat} className={seatClass(seat)} style={{ flexGrow: 100 * share }}>
            <b>{seatLetter(seat)}</b> {percent}%
          </span>
        ))}
      {unclaimed > 0.001 && <span className="unclaimed" style={{ flexGrow: 100 * unclaimed }} />}
    </div>
  );
}

interface StatisticsProps extends BoardProps<RiskTypes> {
  readonly statistics: Statistics;
}

/** The Domination decorator adds a column, and Hands shows the cards that this viewer may see. */
export function Players({ table, statistics }: StatisticsProps): ReactNode {
  const { view, terms, names } = table;
  const bars = statistics.sections.find((section) => section.name === 'domination')?.bars;
  const showsHands = statistics.sections.some(({ name }) => name === 'hands');
  return (
    <table className="tight">
      <thead>
        <tr>
          {['Player', ...(bars ? ['Share'] : []), 'Lands', 'Armies', 'Income', 'Cards'].map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.players.map(({ status, territories, armies, cards }, seat) => {
          const { mine, away, bot } = table.seats[seat];
          const note =
            status !== 'playing' ? 'out' : mine && !bot ? 'you' : away ? seatNote(table, seat) : '';
          const hand = showsHands && cards > 0 ? view.hands[seat] : null;
          return (
            <tr key={seat} className={classes(status !== 'playing' && 'muted')}>
              <td className="clip">
                <Token seat={seat} /> {seat === view.mover ? <b>{names[seat]}</b> : names[seat]}{' '}
                <small>{note}</small>
              </td>
              {bars && <td>{bars[seat].percent}%</td>}
              <td>{territories}</td>
              <td>{shortCount(armies)}</td>
              <td>
                {terms.rights[seat].cheat && status === 'playing'
                  ? '×2'
                  : `+${incomeOf(view, terms, seat).armies}`}
              </td>
              <td>
                {hand ? hand.map(({ kind }, index) => <CardIcon key={index} kind={kind} labelled />) : cards}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Continents({ table: { view, terms, names } }: BoardProps<RiskTypes>): ReactNode {
  return (
    <ul className="tight contests">
      {contestsOf(view, atlasOf(terms.board)).map(({ continent, leader, held, size }) => {
        const { name, value } = terms.board.continents[continent];
        const stretches = held.flatMap((count, seat) =>
          size > MOST_NOTCHES
            ? count > 0
              ? [{ seat, count }]
              : []
            : range(count).map(() => ({ seat, count: 1 })),
        );
        return (
          <li key={continent} className="row">
            <span className="grow row">
              <span className="clip">{name}</span> <small>+{value}</small>
            </span>
            <span className="meter">
              {stretches.map(({ seat, count }, index) => (
                <i key={index} className={seatClass(seat)} style={{ flex: count }} />
              ))}
              {sum(held) < size && <i className="unclaimed" style={{ flex: size - sum(held) }} />}
            </span>
            {held[leader] > 0 && <Token seat={leader} label={names[leader]} />}
            <span className="end">{held[leader] === size ? <b>all</b> : `${held[leader]}/${size}`}</span>
          </li>
        );
      })}
    </ul>
  );
}

interface SheetProps extends StatisticsProps {
  readonly onToggle: (name: DecoratorName) => void;
  readonly onClose: () => void;
}

export function StatisticsSheet({ table, statistics, onToggle, onClose }: SheetProps): ReactNode {
  const shows = (name: DecoratorName): boolean =>
    statistics.sections.some((section) => section.name === name);
  const holdsAllPeople =
    table.held.length > 0 && table.seats.every(({ mine }, seat) => mine || !table.terms.rights[seat].person);
  return (
    <Sheet title={`Statistics: ${turnTitle(statistics.turn).toLowerCase()}`} onClose={onClose}>
      <Players table={table} statistics={statistics} />
      {shows('continents') && (
        <>
          <h2>Continents</h2>
          <Continents table={table} />
        </>
      )}
      <div className="row decorators" role="group" aria-label="Add to the statistics">
        {DECORATOR_NAMES.map((name) => (
          <Chip key={name} className="grow" pressed={shows(name)} onClick={() => onToggle(name)}>
            {TITLES[name]}
          </Chip>
        ))}
      </div>
      {holdsAllPeople && !table.outcome && (shows('hands') || table.viewer === 'host') && (
        <Switch
          label="Open everyone's cards"
          note="The game is then not ranked"
          on={table.viewer === 'host'}
          onChange={(open) => table.send({ type: 'open-cards', open })}
        />
      )}
    </Sheet>
  );
}

import { shortCount, stagedOn } from '@parlor/boards/risk';
import { clamp } from '@parlor/core';
import { armiesInWords, type Holding } from '@parlor/core/risk';
import { type KeyboardEvent, type ReactNode, useEffect, useRef } from 'react';
import { Chip, classes, Icon, Token, Tool } from '../../parts/index.ts';
import { shortName } from '../map/labels.ts';
import { aimed } from '../picking.ts';
import type { Move } from '../use-move.ts';
import type { Tally } from '../use-observers.ts';

/** That fits one side of a battle on a phone. */
const LONGEST_NAME = 14;

export interface MoveProps {
  readonly move: Move;
}

/** A move between two territories. */
export interface RouteProps extends MoveProps {
  readonly source: number;
  readonly target: number;
  readonly tally: Tally | undefined;
}

interface ChoicesProps extends MoveProps {
  readonly title: string;
  readonly note: string;
  readonly places: readonly number[];
  readonly onPick: (place: number) => void;
}

/** Every legal territory as a chip, so that no move needs a precise tap or sight of the map. */
export function Choices({ move, title, note, places, onPick }: ChoicesProps): ReactNode {
  const { view, intent } = move;
  const row = useRef<HTMLDivElement>(null);
  const index = places.findIndex((place) => place === intent.cursor);
  useEffect(() => {
    const chip = row.current?.querySelector<HTMLElement>('[aria-pressed=true]');
    chip?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (row.current?.contains(document.activeElement)) chip?.focus();
  }, [index]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (way === undefined) return;
    event.preventDefault();
    move.change({ cursor: places.at((index + way) % places.length), typed: '' });
  };
  return (
    <section className="decision col" aria-label={title}>
      <p className="row">
        <b>{title}</b> <small className="grow clip end">{note}</small>
      </p>
      <div ref={row} className="choices" onKeyDown={onKeyDown}>
        {places.map((place, position) => (
          <Chip
            key={place}
            pressed={position === index}
            tabIndex={position === Math.max(0, index) ? 0 : -1}
            onClick={() => onPick(place)}
          >
            {view.territories[place].name}{' '}
            {intent.step !== 'claim' && <b>{shortCount(view.territories[place].armies)}</b>}
            {stagedOn(intent, place) > 0 && <b className="good">+{stagedOn(intent, place)}</b>}
          </Chip>
        ))}
      </div>
    </section>
  );
}

interface SideProps {
  readonly holding: Holding;
  /** The right-hand side. */
  readonly far?: boolean;
  /** A list of other territories, laid over it. */
  readonly children?: ReactNode;
}

/** One end of a battle or a march. */
export function Side({ holding: { name, owner, armies }, far, children }: SideProps): ReactNode {
  return (
    <div className={classes('side', far && 'far')}>
      <p className="row">
        <b className="clip">{name.length > LONGEST_NAME ? shortName(name) : name}</b>
        {children && <Icon name="next" />}
      </p>
      <small className="row">
        <Token seat={owner} /> {armiesInWords(armies)}
      </small>
      {children}
    </div>
  );
}

/** The other legal sources, or the other targets of this one. */
export function RouteList({
  move,
  source,
  target,
  end,
}: RouteProps & { readonly end: 'From' | 'To' }): ReactNode {
  const { view, options, change } = move;
  const places = end === 'From' ? [...options.routes.keys()] : (options.routes.get(source) ?? []);
  const pick = (place: number): void => change(end === 'From' ? aimed(place, options) : { cursor: place });
  return (
    <select
      aria-label={end}
      value={end === 'From' ? source : target}
      onChange={({ target: list }) => pick(Number(list.value))}
    >
      {places.map((place) => (
        <option key={place} value={place}>
          {view.territories[place].name} ({view.territories[place].armies})
        </option>
      ))}
    </select>
  );
}

interface AmountProps {
  readonly label: string;
  readonly value: number;
  readonly range: readonly [least: number, most: number];
  readonly onChange: (value: number) => void;
}

export function Amount({ label, value, range: [least, most], onChange }: AmountProps): ReactNode {
  const set = (wanted: number): void => onChange(clamp(wanted, least, most));
  return (
    <div className="amount row">
      <Tool icon="minus" label="One fewer" aria-disabled={value <= least} onClick={() => set(value - 1)} />
      <input
        type="range"
        className="grow"
        aria-label={label}
        min={least}
        max={most}
        value={value}
        disabled={least === most}
        onChange={({ target }) => set(target.valueAsNumber)}
      />
      <Tool icon="plus" label="One more" aria-disabled={value >= most} onClick={() => set(value + 1)} />
    </div>
  );
}

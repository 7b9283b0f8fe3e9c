import { counted, type Seat } from '@parlor/core';
import {
  bonusTerritory,
  type Card,
  FULL_HAND,
  mustExchange,
  type RiskTypes,
  setValue,
  splitHand,
  TERRITORY_BONUS,
} from '@parlor/core/risk';
import { type ReactNode, useState } from 'react';
import { Button, classes, Icon, Sheet } from '../../parts/index.ts';
import { Actions, type BoardProps } from '../../table/index.ts';
import type { Move } from '../use-move.ts';
import type { MoveProps } from './controls.tsx';

/** A soldier, a horse's head, a cannon and a star. */
const FIGURES = {
  infantry: 'M10 2h4v3.2a2.6 2.6 0 1 1-4 0zM8 10.5h8l1 6h-2.2l-.3 5.5h-5l-.3-5.5H7zM18.2 4h1.3v14h-1.3z',
  cavalry: 'M6.5 22c0-5 3.5-6.5 5-10l-5 1.8L4 11.5 9.5 5l.5-3 2.5 2.2C18 5 20 11 19 22z',
  artillery:
    'M3.5 11.5 21 5l1.3 3.4-8.2 4A6 6 0 0 0 4.8 15zM10.5 12.3a4.7 4.7 0 1 0 .01 0zM1 20.5l4.3-3.2.6 2L2 22z',
  wild: 'm12 2 3 6.8 7.3.7-5.5 4.9 1.6 7.2-6.4-3.8-6.4 3.8 1.6-7.2L1.7 9.5 9 8.8z',
};

export function CardIcon({
  kind,
  labelled,
}: {
  readonly kind: Card['kind'];
  readonly labelled?: boolean;
}): ReactNode {
  return (
    <svg
      className="figure"
      viewBox="0 0 24 24"
      {...(labelled ? { role: 'img', 'aria-label': kind } : { 'aria-hidden': true })}
    >
      <path d={FIGURES[kind]} />
    </svg>
  );
}

function CardFace({ card: { kind, territory } }: { readonly card: Card }): ReactNode {
  return (
    <>
      <CardIcon kind={kind} /> <b>{kind}</b> <small className="clip">{territory ?? 'any kind'}</small>
    </>
  );
}

const worthOf = ({ view, table }: Move, set: readonly Card[]): number =>
  setValue(set, table.terms.settings, view.setsExchanged);

export function Exchange({ move }: MoveProps): ReactNode {
  const { table, view, options, intent, change } = move;
  const hand = view.hands[options.seat] ?? [];
  const { sets } = options;
  const set = sets[intent.amount];
  const bonus = bonusTerritory(view, table.terms.board, set);
  const holds = (index: number, card: Card): boolean => splitHand(hand, sets[index]).taken.includes(card);
  /** Goes on to the next set that takes the card in, or leaves it out. */
  const toggle = (card: Card): void => {
    const others = sets.map((_, index) => (intent.amount + index) % sets.length);
    change({
      amount: others.find((index) => holds(index, card) !== holds(intent.amount, card)) ?? intent.amount,
    });
  };
  return (
    <>
      <section className="decision hand" aria-label="Your cards">
        {hand.map((card, index) => (
          <button
            key={index}
            type="button"
            className="playing-card option"
            aria-pressed={holds(intent.amount, card)}
            onClick={() => toggle(card)}
          >
            <CardFace card={card} />
          </button>
        ))}
      </section>
      <Actions>
        {mustExchange(view) ? (
          <small className="grow">With {FULL_HAND} cards or more you must exchange a set.</small>
        ) : (
          <Button onClick={() => change({ step: 'place' })}>Keep the cards</Button>
        )}
        <Button
          primary
          note={bonus === null ? undefined : `and ${TERRITORY_BONUS} on ${bonus}`}
          onClick={() => table.play({ type: 'exchange', cards: set })}
        >
          Exchange for {worthOf(move, set)}
        </Button>
      </Actions>
    </>
  );
}

interface HandProps extends BoardProps<RiskTypes> {
  readonly seat: Seat;
  readonly move: Move | undefined;
}

/** In a corner of the map: shows one's cards, or offers the set that they hold. */
export function HandButton({ table: { view }, seat, move }: HandProps): ReactNode {
  const [open, setOpen] = useState(false);
  const hand = view.hands[seat] ?? [];
  if (hand.length === 0 || move?.intent.step === 'exchange') return null;
  const set = move?.options.sets.at(0);
  const onClick = (): void => (move && set ? move.change({ step: 'exchange', amount: 0 }) : setOpen(true));
  return (
    <>
      <button type="button" className={classes('chip hand-button', set && 'offer')} onClick={onClick}>
        <Icon name="cards" />{' '}
        {move && set ? `Exchange for ${worthOf(move, set)}` : counted(hand.length, 'card')}
      </button>
      {open && (
        <Sheet title="Your cards" onClose={() => setOpen(false)}>
          <ul className="hand">
            {hand.map((card, index) => (
              <li key={index} className="playing-card">
                <CardFace card={card} />
              </li>
            ))}
          </ul>
          <small>
            Three alike, or one of each kind, make a set. Exchange it for armies when you reinforce.
          </small>
        </Sheet>
      )}
    </>
  );
}

import { currentIntent, type Intent, type Options, optionsOf, WATCHING } from '@parlor/boards/risk';
import type { Seat } from '@parlor/core';
import {
  type Atlas,
  atlasOf,
  holdingNamed,
  mostDefendDice,
  pendingBattle,
  type RiskAction,
  type RiskTerms,
  type RiskTypes,
  type RiskView,
} from '@parlor/core/risk';
import { useMemo, useRef, useState } from 'react';
import * as z from 'zod';
import { usePreference } from '../../stage/index.ts';
import { type Table, useStandingOrder } from '../../table/index.ts';
import type { Order } from './orders.ts';

const namesSchema = z.array(z.string()).catch([]);

/** A move as it stands on the screen, and the ways to take it further. */
export interface Move {
  readonly view: RiskView;
  readonly terms: RiskTerms;
  readonly atlas: Atlas;
  /** Undefined while no person is asked. */
  readonly options: Options | undefined;
  readonly intent: Intent;
  /** A person is asked, and has pressed no key for it yet. */
  readonly untouched: boolean;
  /** Whether the person who is asked defends with the most dice unasked. */
  readonly defendsUnasked: boolean;
  readonly change: (changes: Partial<Intent>) => void;
  readonly play: (action: RiskAction) => void;
  readonly order: (order: Order) => void;
  readonly toggleDefence: () => void;
}

export function useMove(table: Table<RiskTypes>): Move {
  const { view, terms, question, names } = table;
  const atlas = atlasOf(terms.board);
  const [stored, store] = useState(WATCHING);
  // By name, so that it outlasts an undo, a rematch and a saved game.
  const [unasked, setUnasked] = usePreference('risk.defend-unasked', namesSchema);
  // Orders run between renders, and use themselves up.
  const orders = useRef(new Map<Seat, Order>());
  const options = useMemo(() => question && optionsOf(question, view, terms), [question, view, terms]);
  const intent = currentIntent(stored, view, atlas, options);

  useStandingOrder<RiskTypes>(table, (now, seat) => {
    if (now.phase === 'defend' && unasked.includes(names[seat])) {
      const { armies } = holdingNamed(now, terms.board, pendingBattle(now).to);
      return { type: 'defend', dice: mostDefendDice(armies) };
    }
    const action = orders.current.get(seat)?.(now);
    if (action === undefined) orders.current.delete(seat);
    return action;
  });

  const change = (changes: Partial<Intent>): void => store({ ...intent, ...changes });
  const defendsUnasked = options !== undefined && unasked.includes(names[options.seat]);
  return {
    view,
    terms,
    atlas,
    options,
    intent,
    untouched: options !== undefined && intent !== stored,
    defendsUnasked,
    change,
    play: (action) => {
      change({});
      table.play(action);
    },
    order: (order) => {
      change({});
      // The first action is played like any other, so that the tutor can stop the whole order.
      const first = order(view);
      if (options && first) table.play(first, () => orders.current.set(options.seat, order));
    },
    toggleDefence: () => {
      if (options === undefined) return;
      const own = names[options.seat];
      setUnasked(defendsUnasked ? unasked.filter((name) => name !== own) : [...unasked, own]);
    },
  };
}

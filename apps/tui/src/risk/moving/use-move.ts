import { currentIntent, type Intent, type Options, optionsOf, WATCHING } from '@parlor/boards/risk';
import {
  type Atlas,
  atlasFor,
  type RiskAction,
  type RiskTerms,
  type RiskTypes,
  type RiskView,
} from '@parlor/core/risk';
import type { Order } from '@parlor/table/protocol';
import { useLayoutEffect, useMemo, useState } from 'react';
import * as z from 'zod';
import { usePreference } from '../../stage/index.ts';
import type { ShownTable } from '../../table/index.ts';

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

export function useMove(table: ShownTable<RiskTypes>): Move {
  const { view, terms, question, names, steps, serial, held, send } = table;
  const atlas = atlasFor(terms);
  const [latest, store] = useState({ intent: WATCHING, steps, serial });
  const undone = serial - latest.serial !== steps - latest.steps;
  const stored = undone ? WATCHING : latest.intent;
  const options = useMemo(() => question && optionsOf(question, view, terms), [question, view, terms]);
  const intent = currentIntent(stored, view, atlas, options);

  // Kept by the player's name, so that it holds for later games too.
  const [askers, setAskers] = usePreference('risk.ask-to-defend', namesSchema);
  const outdated = held.find(({ seat, askToDefend }) => askToDefend !== askers.includes(names[seat]));
  const [seat, wanted] = [outdated?.seat, !outdated?.askToDefend];
  useLayoutEffect(() => {
    if (seat !== undefined) send({ type: 'prefer', seat, askToDefend: wanted });
  }, [send, seat, wanted]);

  const change = (changes: Partial<Intent>): void =>
    store({ intent: { ...intent, ...changes }, steps, serial });
  const defendsUnasked = options !== undefined && !askers.includes(names[options.seat]);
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
      send({ type: 'order', step: steps, order });
    },
    toggleDefence: () => {
      if (options === undefined) return;
      const own = names[options.seat];
      setAskers(defendsUnasked ? [...askers, own] : askers.filter((name) => name !== own));
    },
  };
}

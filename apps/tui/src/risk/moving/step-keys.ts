import {
  aimedFrom,
  leftToPlace,
  legalPicks,
  type Options,
  type Placement,
  stagedByDigit,
} from '@parlor/boards/risk';
import { clamp } from '@parlor/core';
import { mostAttackDice, mustExchange } from '@parlor/core/risk';
import type { Order } from '@parlor/table/protocol';
import { bind, type Bindings, KEYS, type KeyName, stepOf, stepped } from '../../stage/index.ts';
import { digitsUpTo, RISK_KEYS } from '../keys.ts';
import type { Move } from './use-move.ts';

/** Up and Down change an amount by this many, or by a tenth of a large one. */
const STRIDE = 5;

/** The cursor's territory, if it may be picked. */
const pickOf = ({ intent, options }: Move): number | undefined =>
  legalPicks(intent, options).find((place) => place === intent.cursor);

/** Each territory once, in the order first picked. */
function placing({ view }: Move, picked: readonly Placement[]): Order {
  const totals = new Map<number, number>();
  for (const { place, armies } of picked) totals.set(place, (totals.get(place) ?? 0) + armies);
  const placements = [...totals].map(([place, armies]) => ({
    territory: view.territories[place].name,
    armies,
  }));
  return { type: 'place', placements };
}

function openingKeys(move: Move): Bindings {
  const pick = pickOf(move);
  const place = (armies: number) => (): void => {
    if (pick !== undefined) move.order(placing(move, [{ place: pick, armies }]));
  };
  return [
    pick !== undefined && bind(KEYS.confirm, 'place 1', place(1)),
    pick !== undefined && bind(RISK_KEYS.five, 'place 5', place(5)),
    pick !== undefined && bind(KEYS.digits, '', (key) => place(Number(key))()),
    bind(RISK_KEYS.all, 'automatic', () => move.order({ type: 'place-automatically' })),
  ];
}

function namingKeys(move: Move, type: 'claim' | 'capital'): Bindings {
  const pick = pickOf(move);
  const label = type === 'claim' ? 'claim' : 'make it the capital';
  return [
    pick !== undefined &&
      bind(KEYS.confirm, label, () => move.play({ type, territory: move.view.territories[pick].name })),
    type === 'claim' && bind(RISK_KEYS.all, 'automatic', () => move.order({ type: 'place-automatically' })),
  ];
}

function placeKeys(move: Move, { sets }: Options): Bindings {
  const { intent, change } = move;
  const { placements } = intent;
  const left = leftToPlace(intent, move.view);
  const place = left > 0 ? pickOf(move) : undefined;
  const stage = (armies: number): void => {
    if (place !== undefined)
      change({ placements: [...placements, { place, armies: Math.min(armies, left) }], typed: '' });
  };
  const takeBack = (): void =>
    change({ placements: placements.slice(0, -1), cursor: placements.at(-1)?.place, typed: '' });
  return [
    left === 0 && bind(KEYS.confirm, 'confirm', () => move.order(placing(move, placements))),
    place !== undefined && bind(KEYS.confirm, '+1', () => stage(1)),
    place !== undefined &&
      bind(RISK_KEYS.number, 'type', (key) => change(stagedByDigit(intent, move.view, place, key))),
    place !== undefined && bind(RISK_KEYS.all, 'all', () => stage(left)),
    placements.length > 0 && bind(KEYS.erase, 'take back', takeBack),
    // The table's own undo would go back to the move before.
    placements.length > 0 && bind(KEYS.undo, '', takeBack),
    sets.length > 0 && bind(RISK_KEYS.exchange, 'exchange', () => change({ step: 'exchange', amount: 0 })),
  ];
}

function exchangeKeys({ view, intent, change, play }: Move, { sets }: Options): Bindings {
  const exchange = (): void => play({ type: 'exchange', cards: sets[intent.amount] });
  const turn = (key: KeyName): void => change({ amount: stepped(intent.amount, stepOf(key), sets.length) });
  return [
    bind(KEYS.confirm, 'exchange', exchange),
    bind(RISK_KEYS.exchange, '', exchange),
    sets.length > 1 && bind(KEYS.leftRight, 'another set', turn),
    sets.length > 1 && bind(KEYS.next, '', turn),
    !mustExchange(view) && bind(KEYS.back, 'keep the cards', () => change({ step: 'place' })),
  ];
}

function endKeys({ view, play }: Move, { routes }: Options): Bindings {
  const attacking = view.phase === 'attack';
  const label = attacking ? 'end attack' : 'end move';
  const end = (): void => play({ type: attacking ? 'end-attack' : 'end-move' });
  return routes.size > 0
    ? [bind(RISK_KEYS.end, label, end)]
    : [bind(KEYS.confirm, label, end), bind(RISK_KEYS.end, '', end)];
}

function sourceKeys(move: Move, options: Options): Bindings {
  const pick = pickOf(move);
  const label = move.view.phase === 'attack' ? 'attack from here' : 'send from here';
  return [
    pick !== undefined && bind(KEYS.confirm, label, () => move.change(aimedFrom(pick, options))),
    ...endKeys(move, options),
  ];
}

function amountKeys({ intent, change }: Move, [least, most]: Options['range']): Bindings {
  const set = (amount: number, typed = ''): void => change({ amount: clamp(amount, least, most), typed });
  const stride = Math.max(STRIDE, Math.round(most / 10));
  const type = (digits: string): void => set(Number(digits), Number(digits) > most ? '' : digits);
  if (least === most) return [];
  return [
    bind(KEYS.leftRight, '±1', (key) => set(intent.amount + stepOf(key))),
    bind(KEYS.upDown, `±${stride}`, (key) => set(intent.amount - stepOf(key) * stride)),
    bind(RISK_KEYS.number, 'type', (key) => type(intent.typed + key)),
    bind(RISK_KEYS.all, 'all', () => set(most)),
    bind(KEYS.erase, '', () => type(String(intent.amount).slice(0, -1))),
  ];
}

/** For the steps that have a source and a target. */
function routeKeys(
  move: Move,
  options: Options,
  source: number,
  target: number,
  cursorKeys: Bindings,
): Bindings {
  const { view, intent, change, play } = move;
  const { name: from, armies } = view.territories[source];
  const to = view.territories[target].name;
  const blitzTo = (floor: number): void => move.order({ type: 'blitz', from, to, floor });
  const backToTarget = bind(KEYS.back, 'back', () => change({ step: 'target' }));
  const lastKeys = [
    ...endKeys(move, options),
    ...cursorKeys,
    bind(KEYS.back, 'back', () => change({ step: 'source', source: undefined, cursor: source })),
  ];
  if (intent.step === 'floor') {
    const start = bind(KEYS.confirm, 'blitz', () => blitzTo(intent.amount));
    return [start, bind(RISK_KEYS.blitz, '', start.run), ...amountKeys(move, [1, armies - 1]), backToTarget];
  }
  if (intent.step === 'send') {
    const send = (): void => play({ type: 'fortify', from, to, armies: intent.amount });
    return [
      bind(KEYS.confirm, 'send, and end move', send),
      ...amountKeys(move, [1, armies - 1]),
      backToTarget,
    ];
  }
  if (view.phase === 'fortify') {
    const choose = (): void => change({ step: 'send', amount: armies - 1, typed: '' });
    return [bind(KEYS.confirm, 'send here', choose), ...lastKeys];
  }
  const most = mostAttackDice(armies);
  const attack = (dice: number): void => play({ type: 'attack', from, to, dice });
  const chooseFloor = (): void => change({ step: 'floor', amount: Math.min(3, armies - 1), typed: '' });
  return [
    bind(KEYS.confirm, 'throw', () => attack(most)),
    bind(RISK_KEYS.blitz, 'blitz', () => blitzTo(1)),
    armies > 2 && bind(RISK_KEYS.floor, 'keep…', chooseFloor),
    ...lastKeys,
    bind(digitsUpTo(most), most > 1 ? 'dice' : '', (key) => attack(Number(key))),
  ];
}

/** The keys that take the move a step further, with the cursor's among them in order of importance. */
export function stepKeys(move: Move, cursorKeys: Bindings): Bindings {
  const { options, intent, play } = move;
  const { step, source, cursor, amount } = intent;
  if (options === undefined) return cursorKeys;
  switch (step) {
    case 'claim':
    case 'capital':
      return [...namingKeys(move, step), ...cursorKeys];
    case 'opening':
      return [...openingKeys(move), ...cursorKeys];
    case 'place':
      return [...placeKeys(move, options), ...cursorKeys];
    case 'exchange':
      return exchangeKeys(move, options);
    case 'source':
      return [...sourceKeys(move, options), ...cursorKeys];
    case 'move-in':
      return [
        bind(KEYS.confirm, 'move in', () => play({ type: 'move-in', armies: amount })),
        ...amountKeys(move, options.range),
      ];
    case 'defend':
      return [
        bind(KEYS.confirm, `throw ${amount} dice`, () => play({ type: 'defend', dice: amount })),
        bind(digitsUpTo(amount), 'dice', (key) => play({ type: 'defend', dice: Number(key) })),
        bind(RISK_KEYS.defence, 'always the most', move.toggleDefence),
      ];
    default:
      return source === undefined || cursor === undefined
        ? []
        : routeKeys(move, options, source, cursor, cursorKeys);
  }
}

import type { Random } from '@parlor/core';
import {
  type Atlas,
  atlasFor,
  placesOf,
  type RiskAction,
  type RiskTypes,
  type RiskView,
} from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { PlacementMemo } from './placement-memo.ts';
import { bestOf, botPlaying, END_ATTACK, END_MOVE, oneOf, send } from './strategy.ts';

function evenOut(view: RiskView, { borders, neighbours }: Atlas, random: Random): RiskAction {
  const { territories, mover } = view;
  const surplus = (pair: readonly [number, number]): number =>
    territories[pair[0]].armies - territories[pair[1]].armies;
  const uneven = borders.filter(
    (pair) =>
      territories[pair[0]].owner === mover &&
      territories[pair[1]].owner === mover &&
      Math.abs(surplus(pair)) > 1 &&
      (surplus(pair) > 0 ? neighbours[pair[0]].includes(pair[1]) : neighbours[pair[1]].includes(pair[0])),
  );
  if (uneven.length === 0) return END_MOVE;
  const widest = oneOf(
    bestOf(uneven, (pair) => Math.abs(surplus(pair))),
    random,
  );
  const [source, target] = surplus(widest) > 0 ? widest : widest.toReversed();
  return send(view, source, target, Math.floor(Math.abs(surplus(widest)) / 2));
}

export const benevolent: BotKind<RiskTypes> = {
  name: 'benevolent',
  summary: 'Strengthens its weakest territories and never attacks',
  create: (terms) => {
    const atlas = atlasFor(terms);
    const memo = new PlacementMemo();
    let weakest: number[] = [];
    return botPlaying(terms, {
      reinforce: (view, random) => {
        const raised = memo.justPlaced(view);
        if (raised !== undefined && weakest.length > 1) weakest.splice(weakest.indexOf(raised), 1);
        else weakest = bestOf(placesOf(view, view.mover), (place) => -view.territories[place].armies);
        const place = oneOf(weakest, random);
        memo.note(view, place);
        return { type: 'place', territory: view.territories[place].name, armies: 1 };
      },
      attack: () => END_ATTACK,
      fortify: (view, random) => evenOut(view, atlas, random),
    });
  },
};

import { pick, type Random } from '@parlor/core';
import {
  type Atlas,
  atlasFor,
  enemyNeighbours,
  placesOf,
  reachableFrom,
  type RiskAction,
  type RiskTerms,
  type RiskTypes,
  type RiskView,
} from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { AttackSources } from './attack-sources.ts';
import {
  anyOwnPlace,
  attackWithMostDice,
  botPlaying,
  END_ATTACK,
  END_MOVE,
  oneOf,
  placeAll,
  send,
} from './strategy.ts';

/**
 * A throw costs about one army, so stopping with a chance of one in the armies that could still attack
 * spreads the number of throws evenly from none to all that it can afford.
 */
function attack(view: RiskView, atlas: Atlas, sources: readonly number[], random: Random): RiskAction {
  let spare = 0;
  for (const place of sources) spare += view.territories[place].armies - 1;
  if (spare === 0 || random.below(spare + 1) === 0) return END_ATTACK;
  const source = oneOf(sources, random);
  return attackWithMostDice(view, source, oneOf(enemyNeighbours(view, atlas, source), random));
}

function fortify(view: RiskView, terms: RiskTerms, random: Random): RiskAction {
  const { territories, mover } = view;
  const { neighbours } = atlasFor(terms);
  const sources = placesOf(view, mover).filter(
    (place) =>
      territories[place].armies > 1 && neighbours[place].some((other) => territories[other].owner === mover),
  );
  if (sources.length === 0) return END_MOVE;
  const source = pick(sources, random);
  const target = pick(reachableFrom(view, terms, source), random);
  return send(view, source, target, 1 + random.below(territories[source].armies - 1));
}

export const randomBot: BotKind<RiskTypes> = {
  name: 'random',
  summary: 'Reinforces, attacks and fortifies by chance',
  create: (terms) => {
    const atlas = atlasFor(terms);
    const sources = new AttackSources(atlas);
    return botPlaying(terms, {
      reinforce: (view, random) => placeAll(view, anyOwnPlace(view, random)),
      attack: (view, random) => attack(view, atlas, sources.in(view), random),
      moveIn: (_, least, most, random) => least + random.below(most - least + 1),
      fortify: (view, random) => fortify(view, terms, random),
    });
  },
};

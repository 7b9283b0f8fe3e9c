import { pick, type Random } from '@parlor/core';
import {
  type Atlas,
  atlasFor,
  enemyNeighbours,
  isFront,
  placeNamed,
  placesOf,
  reachableFrom,
  type RiskAction,
  type RiskTerms,
  type RiskTypes,
  type RiskView,
} from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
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

/** The mover's territories that can attack, in the map's order, kept from one throw to the next. */
class AttackSources {
  private places: number[] = [];
  private seen: RiskView | undefined;

  constructor(private readonly atlas: Atlas) {}

  in(view: RiskView): readonly number[] {
    const { seen, atlas } = this;
    const { battle, territories, mover } = view;
    const canAttack = (place: number): boolean =>
      territories[place].armies > 1 && isFront(view, atlas, place);
    const isOneThrowOn =
      seen?.turn === view.turn &&
      seen.throws + 1 === view.throws &&
      seen.setsExchanged === view.setsExchanged;
    this.seen = view;
    if (battle === null || !isOneThrowOn) {
      this.places = placesOf(view, mover).filter(canAttack);
      return this.places;
    }
    const target = placeNamed(atlas, battle.to);
    const source = placeNamed(atlas, battle.from);
    if (territories[target].owner === mover) {
      const later = this.places.findIndex((place) => place > target);
      this.places.splice(later < 0 ? this.places.length : later, 0, target);
      this.places = this.places.filter(canAttack);
    } else if (!canAttack(source)) {
      this.places = this.places.filter((place) => place !== source);
    }
    return this.places;
  }
}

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

import type { Random } from '@parlor/core';
import {
  type Atlas,
  atlasFor,
  enemyNeighbours,
  isFront,
  pendingBattle,
  placeNamed,
  placesOf,
  reachableFrom,
  type RiskAction,
  type RiskTerms,
  type RiskTypes,
  type RiskView,
} from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { PlacementMemo } from './placement-memo.ts';
import {
  attackWithMostDice,
  bestOf,
  botPlaying,
  END_ATTACK,
  END_MOVE,
  oneOf,
  placeAll,
  send,
} from './strategy.ts';

function strongestFront(view: RiskView, atlas: Atlas, random: Random): number {
  const fronts = placesOf(view, view.mover).filter((place) => isFront(view, atlas, place));
  return oneOf(
    bestOf(fronts, (place) => view.territories[place].armies),
    random,
  );
}

function attack(view: RiskView, atlas: Atlas, random: Random): RiskAction {
  const { battle, territories, mover } = view;
  const source = battle === null ? strongestFront(view, atlas, random) : placeNamed(atlas, battle.from);
  if (territories[source].armies < 2) return END_ATTACK;
  // Staying with one target until it falls is what turns losses into conquests.
  const lastTarget = battle === null ? source : placeNamed(atlas, battle.to);
  if (territories[lastTarget].owner !== mover) return attackWithMostDice(view, source, lastTarget);
  const weakest = bestOf(enemyNeighbours(view, atlas, source), (place) => -territories[place].armies);
  return weakest.length === 0 ? END_ATTACK : attackWithMostDice(view, source, oneOf(weakest, random));
}

/** For each of the mover's territories, the steps through his own to the nearest front. Others get -1. */
function stepsToFront(view: RiskView, atlas: Atlas, own: readonly number[]): number[] {
  const steps = view.territories.map(() => -1);
  const queue = own.filter((place) => isFront(view, atlas, place));
  for (const front of queue) steps[front] = 0;
  for (const place of queue) {
    for (const other of atlas.entrances[place]) {
      if (steps[other] >= 0 || view.territories[other].owner !== view.mover) continue;
      steps[other] = steps[place] + 1;
      queue.push(other);
    }
  }
  return steps;
}

/**
 * Makes the largest force that one move can on a front, or walks a larger one toward the nearest.
 * Armies leave a front only to make a stack larger than any that it has on one.
 */
function fortify(view: RiskView, terms: RiskTerms, random: Random): RiskAction {
  const { territories } = view;
  const own = placesOf(view, view.mover);
  const steps = stepsToFront(view, atlasFor(terms), own);
  const moves: { source: number; target: number; force: number }[] = [];
  let strongest = 0;
  for (const source of own) {
    const { armies } = territories[source];
    if (steps[source] === 0) strongest = Math.max(strongest, armies);
    if (armies < 2) continue;
    for (const target of bestOf(reachableFrom(view, terms, source), (place) => -steps[place])) {
      const force = armies - 1 + (steps[target] === 0 ? territories[target].armies : 0);
      if (steps[source] > 0 || steps[target] === 0) moves.push({ source, target, force });
    }
  }
  const useful = moves.filter(({ source, force }) => force > strongest || steps[source] > 0);
  if (useful.length === 0) return END_MOVE;
  const { source, target } = oneOf(
    bestOf(useful, ({ force }) => force),
    random,
  );
  return send(view, source, target, territories[source].armies - 1);
}

export const aggressive: BotKind<RiskTypes> = {
  name: 'aggressive',
  summary: 'Builds one stack on a front and attacks with it to the last army',
  create: (terms) => {
    const atlas = atlasFor(terms);
    const memo = new PlacementMemo();
    return botPlaying(terms, {
      reinforce: (view, random) => {
        const place = memo.justPlaced(view) ?? strongestFront(view, atlas, random);
        memo.note(view, place);
        return placeAll(view, place);
      },
      attack: (view, random) => attack(view, atlas, random),
      moveIn: (view, least, most) =>
        isFront(view, atlas, placeNamed(atlas, pendingBattle(view).from)) ? least : most,
      fortify: (view, random) => fortify(view, terms, random),
    });
  },
};

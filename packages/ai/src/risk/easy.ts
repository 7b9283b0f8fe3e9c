import type { Random } from '@parlor/core';
import {
  type Atlas,
  atlasFor,
  enemyNeighbours,
  isFront,
  pendingBattle,
  placeNamed,
  placesOf,
  type RiskAction,
  type RiskTypes,
  type RiskView,
} from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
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

/** It attacks only with so many armies more than the defender has. */
const SAFE_LEAD = 2;

/** On any front where it has the most friends about it, so that its lands grow together. */
function reinforce(view: RiskView, atlas: Atlas, random: Random): RiskAction {
  const fronts = placesOf(view, view.mover).filter((place) => isFront(view, atlas, place));
  const friends = (place: number): number =>
    atlas.neighbours[place].length - enemyNeighbours(view, atlas, place).length;
  return placeAll(
    view,
    oneOf(
      bestOf(fronts, (place) => Math.min(2, friends(place))),
      random,
    ),
  );
}

function attack(view: RiskView, atlas: Atlas, random: Random): RiskAction {
  const { territories } = view;
  const lead = (from: number, to: number): number => territories[from].armies - territories[to].armies;
  const fights = placesOf(view, view.mover)
    .filter((from) => territories[from].armies > SAFE_LEAD)
    .flatMap((from) => enemyNeighbours(view, atlas, from).map((to) => ({ from, to })))
    .filter(({ from, to }) => lead(from, to) >= SAFE_LEAD);
  if (fights.length === 0) return END_ATTACK;
  const { from, to } = oneOf(
    bestOf(fights, (fight) => lead(fight.from, fight.to)),
    random,
  );
  return attackWithMostDice(view, from, to);
}

/** Brings up the largest stack that stands just behind a front. */
function fortify(view: RiskView, atlas: Atlas, random: Random): RiskAction {
  const { territories } = view;
  const moves = placesOf(view, view.mover)
    .filter((from) => territories[from].armies > 1 && !isFront(view, atlas, from))
    .flatMap((from) =>
      atlas.neighbours[from].filter((to) => isFront(view, atlas, to)).map((to) => ({ from, to })),
    );
  if (moves.length === 0) return END_MOVE;
  const { from, to } = oneOf(
    bestOf(moves, (move) => territories[move.from].armies),
    random,
  );
  return send(view, from, to, territories[from].armies - 1);
}

export const easy: BotKind<RiskTypes> = {
  name: 'easy',
  summary: 'Attacks wherever it has more armies, with no eye for continents',
  create: (terms) => {
    const atlas = atlasFor(terms);
    return botPlaying(terms, {
      reinforce: (view, random) => reinforce(view, atlas, random),
      attack: (view, random) => attack(view, atlas, random),
      moveIn: (view, least, most) =>
        isFront(view, atlas, placeNamed(atlas, pendingBattle(view).to)) ? most : least,
      fortify: (view, random) => fortify(view, atlas, random),
    });
  },
};

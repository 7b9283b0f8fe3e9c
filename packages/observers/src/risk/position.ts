import { counted, type Seat } from '@parlor/core';
import {
  armiesInWords,
  atlasOf,
  NOBODY,
  placeNamed,
  type RiskAction,
  type RiskTypes,
  type RiskView,
} from '@parlor/core/risk';
import type { MatchInfo } from '../feed.ts';
import { shownGoal } from './goals.ts';

const MOST_NEIGHBOURS = 8;

function territoriesIn(action: RiskAction, { battle }: RiskView): string[] {
  if ('territory' in action) return [action.territory];
  if ('from' in action) return [action.from, action.to];
  return battle && (action.type === 'defend' || action.type === 'move-in') ? [battle.from, battle.to] : [];
}

/** A map is too large to spell out, so it gives the players' totals and the territories that the moves touch. */
export function riskPosition(
  view: RiskView,
  seat: Seat,
  { names, terms }: MatchInfo<RiskTypes>,
  moves: readonly RiskAction[],
): string[] {
  const { turn, phase, toPlace, players, territories, continents } = view;
  const atlas = atlasOf(terms.board);
  const standing = players.flatMap((player, other) => {
    const held = continents.filter(({ owner }) => owner === other).map(({ name }) => name);
    const totals = [
      counted(player.territories, 'territory', 'territories'),
      armiesInWords(player.armies),
      counted(player.cards, 'card'),
    ];
    const line = `${other === seat ? 'You' : names[other]}: ${totals.join(', ')}${held.length > 0 ? `; all of ${held.join(', ')}` : ''}`;
    return player.territories > 0 ? line : [];
  });
  const touched = [...new Set(moves.flatMap((move) => territoriesIn(move, view)))].map((name) => {
    const place = placeNamed(atlas, name);
    const { owner, armies } = territories[place];
    if (owner === NOBODY)
      return `${name}, in ${terms.board.territories[place].continent}, is not yet claimed`;
    const foes = atlas.neighbours[place]
      .map((other) => territories[other])
      .filter((other) => other.owner !== owner && other.owner !== NOBODY);
    const shown = foes.slice(0, MOST_NEIGHBOURS).map((foe) => `${foe.name} (${foe.armies})`);
    const border = `faces ${shown.join(', ') || 'no enemy'}${foes.length > shown.length ? ' and more' : ''}`;
    return `${name}, ${owner === seat ? 'yours' : `held by ${names[owner]}`}, has ${armiesInWords(armies)} and ${border}`;
  });
  const goal = shownGoal(view, { names, terms }, seat);
  const capitals = view.capitals?.filter((name) => name !== null) ?? [];
  return [
    `Turn ${turn}, phase ${phase}${toPlace > 0 ? `, with ${toPlace} to place` : ''}.`,
    ...(goal ? [`You are to ${goal.task}: ${goal.tally}.`] : []),
    ...(capitals.length > 0 ? [`Capitals: ${capitals.join(', ')}`] : []),
    ...standing,
    ...touched,
  ];
}

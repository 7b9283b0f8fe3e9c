import { bestBy, range, type Seat, sum } from '@parlor/core';
import { tollOf } from '../planning/battles.ts';
import type { Deployment } from '../planning/campaign.ts';
import { Field } from '../planning/field.ts';
import { Router } from '../planning/route.ts';
import { chanceOfColumns, columnsOf, type Route, supply } from './operation.ts';

/** In armies: what a side column is given beyond its toll, and what it may lack and still be tried. */
const SIDE = { margin: 2, lacking: 3 };

/** A prey with more land than this is left to the scout. */
const LARGEST_PREY = 30;

/** Routes below this chance are dropped. Each army that a route uses up counts against it like this much chance. */
const LEAST_CHANCE = 0.2;
const PER_ARMY = 0.005;

/**
 * A second look at each kill. The scout sends the main stack to every piece of the prey's land that it can reach,
 * even through a wall; this also tries small columns of new armies beside the pieces.
 */
export class Kills {
  private readonly field: Field;
  private readonly router: Router;

  constructor({ terms }: Field) {
    this.field = new Field(terms);
    this.router = new Router(this.field);
  }

  /** For each prey the best such route, unless one of the `known` is as good. */
  routes(position: Field, inHand: number, known: readonly Route[]): Route[] {
    const { mover, troops, lands, playing } = position;
    const force = troops[mover] - lands[mover] + inHand;
    return range(position.seats).flatMap((prey) => {
      if (prey === mover || lands[prey] === 0 || lands[prey] > LARGEST_PREY) return [];
      if (0.8 * troops[prey] + 0.6 * lands[prey] > force) return [];
      const aim: Route['aim'] = {
        kind: position.playersLeft - playing[prey] === 1 ? 'win' : 'kill',
        subject: prey,
      };
      const rivals = known.filter((route) => route.aim.kind === aim.kind && route.aim.subject === prey);
      const routes = this.routesTo(position, prey, inHand).map((assaults) => ({ aim, assaults }));
      if (routes.length === 0) return [];
      const rated = [...rivals, ...routes].map((route) => ({ route, ...this.rate(position, route, inHand) }));
      const { route, chance } = bestBy(rated, ({ merit }) => merit);
      return chance < LEAST_CHANCE || rivals.includes(route) ? [] : [route];
    });
  }

  private routesTo(position: Field, prey: Seat, inHand: number): Route['assaults'][] {
    const targets = range(position.size).filter((place) => position.owner[place] === prey);
    const sides = sideColumns(position, targets).filter(({ armies }) => armies <= inHand + SIDE.lacking);
    // Each alone, and then the cheapest two, three and so on.
    const choices = [
      ...sides.map((side) => [side]),
      ...sides.slice(1).map((_, index) => sides.slice(0, index + 2)),
    ];
    return choices.flatMap((choice) => {
      const left = inHand - sum(choice.map(({ armies }) => armies));
      if (left < -SIDE.lacking * choice.length) return [];
      this.field.copy(position);
      for (const { place, armies } of choice) this.field.add(place, armies);
      const assaults = this.router.cover(targets, Math.max(0, left));
      return assaults ? [assaults] : [];
    });
  }

  private rate(position: Field, route: Route, inHand: number): { chance: number; merit: number } {
    const field = this.field.copy(position);
    const columns = columnsOf(field, route);
    for (const { place, armies } of supply(field, columns, inHand)) field.add(place, armies);
    const chance = chanceOfColumns(field, columns);
    return {
      chance,
      merit: chance - PER_ARMY * sum(route.assaults.map(({ to }) => tollOf(field.armies[to]))),
    };
  }
}

/** For each connected piece of the targets: what the strongest territory beside it lacks to take it. The least first. */
function sideColumns({ owner, armies, atlas, mover }: Field, targets: readonly number[]): Deployment[] {
  const left = new Set(targets);
  const sides: Deployment[] = [];
  for (const first of left) {
    const piece = [first];
    left.delete(first);
    for (const place of piece)
      for (const other of atlas.neighbours[place]) if (left.delete(other)) piece.push(other);
    const beside = piece.flatMap((place) => atlas.entrances[place].filter((other) => owner[other] === mover));
    if (beside.length === 0) continue;
    const place = bestBy(beside, (other) => armies[other]);
    const lacking =
      Math.ceil(sum(piece.map((target) => tollOf(armies[target])))) + SIDE.margin - armies[place];
    if (lacking > 0) sides.push({ place, armies: lacking });
  }
  return sides.sort((one, other) => one.armies - other.armies);
}

// The choices of where armies stand: in the opening, after a conquest and in fortifying.
import { bestBy, clamp, range } from '@parlor/core';
import { openingAllowance } from '@parlor/core/risk';
import { bestFirst } from '../../choosing.ts';
import type { Deployment } from '../planning/campaign.ts';
import { Field } from '../planning/field.ts';
import type { Assault } from '../planning/route.ts';
import type { Plan, Strategist } from './strategist.ts';

/** Each has about the mover's chance to win, and each list has the best first. */
type Valued<Choice> = Choice & { readonly value: number };

/** The stacks that are tried in fortifying, the fronts for each where it may go far, and the sites for a divided opening. */
const MOST = { stacks: 6, fronts: 8, sites: 3 };

const placesOf = ({ owner, size }: Field, seat: number): number[] =>
  range(size).filter((place) => owner[place] === seat);

/** The others are expected to go on as they have begun: to fill up their single armies, or to stack. */
export function afterOthersOpenings(position: Field): Field {
  const allowance = openingAllowance(position.seats, position.size);
  const field = new Field(position.terms).copy(position);
  for (let seat = 0; seat < field.seats; seat++) {
    const places = placesOf(field, seat).sort((one, other) => field.armies[other] - field.armies[one]);
    if (seat === field.mover || field.playing[seat] === 0 || places.length === 0) continue;
    const used = places.filter((place) => field.armies[place] > 1);
    const spreads = used.length > 2 && field.armies[used[0]] === 2;
    const sites = spreads ? [...places.slice(used.length), ...places] : used.length > 0 ? used : places;
    for (let next = 0; field.troops[seat] < allowance; next++) field.add(sites[next % sites.length], 1);
  }
  field.turn = 1;
  field.mover = field.playing.indexOf(1);
  return field;
}

/** Ways to place all the mover's opening armies: on one territory, on two, after a second army on each front, or round a rival's stack. */
export function openings(
  { judge }: Strategist,
  position: Field,
): Valued<{ readonly deployments: readonly Deployment[] }>[] {
  const { mover, armies } = position;
  const inHand = Math.max(1, openingAllowance(position.seats, position.size) - position.troops[mover]);
  const start = afterOthersOpenings(position);
  const field = new Field(position.terms);
  const valued = (deployments: Deployment[]): Valued<{ deployments: Deployment[] }> => {
    field.copy(start);
    for (const { place, armies: count } of deployments) field.add(place, count);
    return {
      deployments: deployments.filter(({ armies: count }) => count > 0),
      value: judge.chanceOf(field, mover, 0),
    };
  };
  const own = placesOf(position, mover);
  const stacks = own.map((place) => valued([{ place, armies: inHand }])).sort(bestFirst);
  const sites = stacks.slice(0, MOST.sites).map(({ deployments }) => deployments[0].place);
  const thin = own
    .filter((place) => armies[place] === 1 && position.isFront(place))
    .slice(0, inHand)
    .map((place) => ({ place, armies: 1 }));
  const half = inHand >> 1;
  const divided = sites.flatMap((place, rank) => [
    valued([...thin, { place, armies: inHand - thin.length }]),
    ...sites.slice(0, rank).map((other) =>
      valued([
        { place: other, armies: inHand - half },
        { place, armies: half },
      ]),
    ),
  ]);
  const threat = bestBy(range(position.size), (place) =>
    start.owner[place] === mover ? 0 : start.armies[place],
  );
  const walls = position.atlas.neighbours[threat].filter((place) => start.owner[place] === mover);
  const wall = walls.map((place, rank) => ({ place, armies: Math.ceil((inHand - rank) / walls.length) }));
  return [...stacks, ...divided, ...(walls.length > 1 ? [valued(wall)] : [])].sort(bestFirst);
}

/**
 * Numbers of armies to move into a territory just conquered, each with the plan that would follow. `held` is how
 * many cards the mover had before the conquest.
 */
export function movesIn(
  strategist: Strategist,
  position: Field,
  { from, to }: Assault,
  amounts: readonly number[],
  set: number,
  held: number,
  level = 1,
): Valued<{ readonly armies: number; readonly next?: Plan }>[] {
  const field = new Field(position.terms);
  return [...new Set(amounts)]
    .map((armies) => {
      field.copy(position).send(from, to, armies);
      return { armies, ...strategist.outcome(field, set, held, level, true) };
    })
    .sort(bestFirst);
}

/** All, the fewest, half, and all but a small guard. */
export const usualAmounts = (least: number, most: number): number[] =>
  [most, least, Math.ceil(most / 2), most - 1, most - 3, 2].map((armies) => clamp(armies, least, most));

export interface March extends Assault {
  readonly armies: number;
}

function targetsOf(field: Field, from: number): number[] {
  const { owner, armies, atlas, mover } = field;
  const reached = new Set([from]);
  for (const place of reached) {
    for (const other of atlas.neighbours[place]) if (owner[other] === mover) reached.add(other);
    if (field.terms.settings.fortify !== 'connected') return [...reached].slice(1);
  }
  const fronts = [...reached].filter((place) => place !== from && field.isFront(place));
  return fronts.sort((one, other) => armies[other] - armies[one]).slice(0, MOST.fronts);
}

/** The network sees only that armies are inland, so a step toward a front adds this much for each of them. */
const HOMEWARD = 0.002;

/** By territory: the steps from it to one of the mover's fronts. */
function stepsToFront(field: Field): number[] {
  const steps = range(field.size).fill(field.size);
  const queue = placesOf(field, field.mover).filter((place) => field.isFront(place));
  for (const place of queue) steps[place] = 0;
  for (const place of queue) {
    for (const other of field.atlas.entrances[place]) {
      if (field.owner[other] !== field.mover || steps[other] < field.size) continue;
      steps[other] = steps[place] + 1;
      queue.push(other);
    }
  }
  return steps;
}

/** The fortifying moves, with `also` among them, and none at all. */
export function marches(
  strategist: Strategist,
  position: Field,
  set: number,
  also?: March,
): Valued<{ readonly march?: March }>[] {
  const { armies, troops, mover } = position;
  const steps = stepsToFront(position);
  const stacks = placesOf(position, mover)
    .filter((place) => armies[place] > 1)
    .sort((one, other) => armies[other] - armies[one]);
  const tried = stacks.slice(0, MOST.stacks).flatMap((from) => {
    const most = armies[from] - 1;
    const amounts = new Set(steps[from] > 0 ? [most] : [most, Math.ceil(most / 2), Math.min(2, most), 1]);
    return targetsOf(position, from).flatMap((to) =>
      [...amounts].map((count) => ({ from, to, armies: count })),
    );
  });
  const field = new Field(position.terms);
  return [undefined, ...(also ? [also] : []), ...tried]
    .map((march) => {
      field.copy(position);
      if (march) field.send(march.from, march.to, march.armies);
      const nearer = march
        ? (Math.sign(steps[march.from] - steps[march.to]) * march.armies) / troops[mover]
        : 0;
      return { march, value: strategist.valueOfEnding(field, set, false) * (1 + 10 * HOMEWARD * nearer) };
    })
    .sort(bestFirst);
}

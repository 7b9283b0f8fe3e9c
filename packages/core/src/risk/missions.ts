import { range, replaced } from '../arrays.ts';
import type { Seat } from '../game.ts';
import { pick, type Random } from '../random.ts';
import type { Draft } from './draft.ts';
import { meetsGoal } from './goals.ts';
import { atlasOf, type RiskMap } from './map/index.ts';
import type { Mission, Position, RiskTerms } from './types.ts';

/** Shares of the map. Two continents should be about `best`, and over `most` only if none fit better. Under `least` they would be far the easiest mission. */
const PAIR_SIZE = { best: 3 / 8, least: 1 / 5, most: 3 / 7 };
/** How far a pair's size may be from that of the pair that fits best. */
const PAIR_LEEWAY = 0.2;
/** Only the largest continents are paired, so that a map of thousands stays quick. */
const MOST_PAIRED = 40;

const sevenths = ({ territories }: RiskMap, count: number): number =>
  Math.ceil((count * territories.length) / 7);

export const landMission = (map: RiskMap): Extract<Mission, { kind: 'territories' }> => ({
  kind: 'territories',
  count: sevenths(map, 4),
  armies: 1,
});

function pairContinents(map: RiskMap): Mission[] {
  const sizes = atlasOf(map).members.map(({ length }) => length);
  const whole = map.territories.length;
  const largest = range(sizes.length)
    .filter((index) => sizes[index] > 0)
    .sort((one, other) => sizes[other] - sizes[one])
    .slice(0, MOST_PAIRED);
  const pairs = largest
    .flatMap((one, at) =>
      largest.slice(at + 1).map((other) => ({ one, other, size: sizes[one] + sizes[other] })),
    )
    .filter(({ size }) => size >= PAIR_SIZE.least * whole && size < whole);
  const misfit = (size: number): number => Math.abs(size - PAIR_SIZE.best * whole);
  const [best] = pairs.map(({ size }) => size).sort((one, other) => misfit(one) - misfit(other));
  return pairs
    .filter(
      ({ size }) =>
        Math.abs(size - best) <= PAIR_LEEWAY * best && size <= Math.max(best, PAIR_SIZE.most * whole),
    )
    .map(({ one, other }) => ({
      kind: 'continents',
      continents: [map.continents[one].name, map.continents[other].name],
    }));
}

const paired = new WeakMap<RiskMap, readonly Mission[]>();

function continentMissions(map: RiskMap): readonly Mission[] {
  let missions = paired.get(map);
  if (missions === undefined) paired.set(map, (missions = pairContinents(map)));
  return missions;
}

/**
 * The missions that the seat may have, for all that the others know, in piles that are equally likely.
 * None is met in this position. A pile that stands twice is drawn from twice as often.
 */
export function missionPiles(position: Position, terms: RiskTerms, seat: Seat): Mission[][] {
  const { board } = terms;
  const { players } = position;
  const unmet = (missions: readonly Mission[]): Mission[] =>
    missions.filter((mission) => !meetsGoal(position, terms, seat, mission));
  const continents = unmet(continentMissions(board));
  const land = unmet([landMission(board)]);
  const rivals = unmet(
    range(players.length)
      .filter((other) => other !== seat)
      .map((other) =>
        players[other].status === 'playing' ? { kind: 'rival', seat: other } : landMission(board),
      ),
  );
  // Between two, 4/7 is a few conquests and a rival is the whole map, so both draw from one pile.
  const isDuel = players.length === 2;
  const count = sevenths(board, 3);
  // Whoever starts with that many could put two armies on each in the opening.
  const dealt =
    position.turn === 0 ? players[seat].territories : Math.ceil(board.territories.length / players.length);
  const garrisons = dealt < count ? unmet([{ kind: 'territories', count, armies: 2 }]) : [];
  const piles = isDuel ? [continents, land, rivals] : [continents, continents, land, garrisons, rivals];
  const filled = piles.filter(({ length }) => length > 0);
  return isDuel ? filled.slice(0, 1) : filled;
}

/** Each is drawn by itself, so one's own mission tells nothing of another's. */
export function drawMission(position: Position, terms: RiskTerms, seat: Seat, random: Random): Mission {
  const piles = missionPiles(position, terms, seat);
  return piles.length === 0 ? landMission(terms.board) : pick(pick(piles, random), random);
}

function give({ state, emit }: Draft, seat: Seat, mission: Mission): void {
  state.missions = replaced(state.missions ?? [], seat, mission);
  emit?.({ type: 'mission-given', seat, mission });
}

export function dealMissions(draft: Draft): void {
  const { state, chance } = draft;
  state.players.forEach(({ status }, seat) => {
    if (status === 'playing') give(draft, seat, drawMission(state, state.terms, seat, chance.deal));
  });
}

/** The rival is out, by this seat's hand or by nobody's. All others who were after him need land instead. */
export function replaceMissions(draft: Draft, rival: Seat, by?: Seat): void {
  const { missions, players, terms } = draft.state;
  missions?.forEach((mission, seat) => {
    if (mission?.kind !== 'rival' || mission.seat !== rival) return;
    if (seat !== by && players[seat].status === 'playing')
      give(draft, seat, { ...landMission(terms.board), formerRival: rival });
  });
}

/** Whether a mission from outside names only what this game has. */
export function missionFits(mission: Mission, { board, rights }: RiskTerms): boolean {
  if (mission.kind === 'territories') return (mission.formerRival ?? 0) < rights.length;
  if (mission.kind === 'rival') return mission.seat < rights.length;
  return mission.continents.every((wanted) => board.continents.some(({ name }) => name === wanted));
}

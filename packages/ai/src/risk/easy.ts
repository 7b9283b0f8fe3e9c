import { clamp, type Random } from '@parlor/core';
import {
  type Atlas,
  atlasFor,
  enemyNeighbours,
  goalOf,
  isFront,
  MOST_ARMIES,
  pendingBattle,
  placeNamed,
  placesInGoal,
  placesOf,
  progressOf,
  type RiskAction,
  type RiskTerms,
  type RiskTypes,
  type RiskView,
} from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { AttackSources } from './attack-sources.ts';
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

/** A territory that it wants counts as so many friends, or armies of lead, in its choice. */
const LURE = 5;

/** A rival who lacks no more than this share of an open goal is plainly about to win. */
const CLOSE = 1 / 4;

/** What a beginner sees of the goals. */
interface Aims {
  /** Whether the goal names the territory, or a rival who is about to win needs it. */
  readonly wants: (place: number) => boolean;
  /** Whether taking it wins. */
  readonly wins: (place: number) => boolean;
  /** The armies to keep on each territory. */
  readonly garrison: number;
  readonly capitals: readonly number[];
}

function aimsIn(view: RiskView, terms: RiskTerms): Aims | undefined {
  const { mover, players, territories } = view;
  const goal = terms.settings.goal === 'world' ? undefined : goalOf(view, terms, mover);
  if (goal === undefined) return undefined;
  const { held, needed, wanted } = progressOf(view, terms, mover, goal);
  const named = new Set(wanted);
  const leaders = players.map(
    (player) => terms.settings.goal === 'share' && player.territories >= (1 - CLOSE) * needed,
  );
  return {
    wants: (place) => named.has(place) || leaders[territories[place].owner],
    wins: (place) => held + 1 === needed && (goal.kind === 'territories' || named.has(place)),
    garrison: goal.kind === 'territories' ? goal.armies : 1,
    capitals: goal.kind === 'capitals' ? placesInGoal(view, terms, goal) : [],
  };
}

/** A capital that a stack next to it outnumbers, or else a territory that lacks its garrison. */
function weakSpot(view: RiskView, atlas: Atlas, { capitals, garrison }: Aims): number | undefined {
  if (capitals.length === 0 && garrison === 1) return undefined;
  const { territories, mover } = view;
  const isOutnumbered = (place: number): boolean =>
    atlas.entrances[place].some(
      (other) => territories[other].owner !== mover && territories[other].armies > territories[place].armies,
    );
  return placesOf(view, mover).find((place) =>
    capitals.includes(place) ? isOutnumbered(place) : territories[place].armies < garrison,
  );
}

/** The fronts where it has the most friends about it, so that its lands grow together. */
function bestFronts(view: RiskView, atlas: Atlas, aims: Aims | undefined): number[] {
  const fronts = placesOf(view, view.mover).filter((place) => isFront(view, atlas, place));
  const friends = (place: number): number =>
    atlas.neighbours[place].length - enemyNeighbours(view, atlas, place).length;
  const lure = (place: number): number =>
    aims && enemyNeighbours(view, atlas, place).some(aims.wants) ? LURE : 0;
  return bestOf(fronts, (place) => Math.min(2, friends(place)) + lure(place));
}

function attack(
  view: RiskView,
  atlas: Atlas,
  sources: readonly number[],
  aims: Aims | undefined,
  random: Random,
): RiskAction {
  const { territories, mover } = view;
  const fights: { from: number; to: number; merit: number }[] = [];
  for (const from of sources) {
    for (const to of atlas.neighbours[from]) {
      if (territories[to].owner === mover) continue;
      const lead = territories[from].armies - territories[to].armies;
      const wins = aims?.wins(to);
      if (lead >= (wins ? 0 : SAFE_LEAD))
        fights.push({ from, to, merit: lead + (wins ? MOST_ARMIES : aims?.wants(to) ? LURE : 0) });
    }
  }
  if (fights.length === 0) return END_ATTACK;
  const { from, to } = oneOf(
    bestOf(fights, ({ merit }) => merit),
    random,
  );
  return attackWithMostDice(view, from, to);
}

/** All go on to a new front, but half stay on a capital. */
function moveIn(view: RiskView, atlas: Atlas, aims: Aims | undefined, least: number, most: number): number {
  const { from, to } = pendingBattle(view);
  const garrison = aims?.garrison ?? 1;
  const spare = aims?.capitals.includes(placeNamed(atlas, from)) ? Math.floor(most / 2) : most + 1 - garrison;
  return clamp(isFront(view, atlas, placeNamed(atlas, to)) ? spare : garrison, least, most);
}

/** Brings up the largest stack that stands just behind a front. */
function fortify(view: RiskView, atlas: Atlas, aims: Aims | undefined, random: Random): RiskAction {
  const { territories } = view;
  const garrison = aims?.garrison ?? 1;
  const moves = placesOf(view, view.mover)
    .filter(
      (from) =>
        territories[from].armies > garrison && !isFront(view, atlas, from) && !aims?.capitals.includes(from),
    )
    .flatMap((from) =>
      atlas.neighbours[from].filter((to) => isFront(view, atlas, to)).map((to) => ({ from, to })),
    );
  if (moves.length === 0) return END_MOVE;
  const { from, to } = oneOf(
    bestOf(moves, (move) => territories[move.from].armies),
    random,
  );
  return send(view, from, to, territories[from].armies - garrison);
}

export const easy: BotKind<RiskTypes> = {
  name: 'easy',
  summary: 'Attacks wherever it has more armies, with no eye for continents',
  create: (terms) => {
    const atlas = atlasFor(terms);
    const sources = new AttackSources(atlas, terms.settings.goal === 'world' ? SAFE_LEAD : 1);
    // No territory changes hands in the opening, so its fronts are found once.
    let openingFronts: number[] | undefined;
    return botPlaying(terms, {
      reinforce: (view, random) => {
        const aims = aimsIn(view, terms);
        const weak = aims && weakSpot(view, atlas, aims);
        if (weak !== undefined)
          return aims?.garrison === 1
            ? placeAll(view, weak)
            : { type: 'place', territory: view.territories[weak].name, armies: 1 };
        const fronts =
          view.phase === 'opening'
            ? (openingFronts ??= bestFronts(view, atlas, aims))
            : bestFronts(view, atlas, aims);
        return placeAll(view, oneOf(fronts, random));
      },
      attack: (view, random) => attack(view, atlas, sources.in(view), aimsIn(view, terms), random),
      moveIn: (view, least, most) => moveIn(view, atlas, aimsIn(view, terms), least, most),
      fortify: (view, random) => fortify(view, atlas, aimsIn(view, terms), random),
    });
  },
};

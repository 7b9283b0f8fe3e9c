// Opponents about as strong as `hard`, each with a taste and an opening of its own.
import { bestBy } from '@parlor/core';
import type { RiskTerms, RiskTypes } from '@parlor/core/risk';
import type { BotKind } from '../bot-kind.ts';
import { strongPlay } from './ladder.ts';
import { Commander, type Doctrine } from './planning/commander.ts';
import { Field } from './planning/field.ts';
import type { Outlook } from './planning/outlook.ts';
import { botCommanding } from './planning/table-play.ts';
import type { Weights } from './planning/weights.ts';

interface Character {
  readonly name: string;
  readonly summary: string;
  /** Where its judgement differs from `hard`'s. */
  readonly taste: Partial<Weights>;
  readonly opening: Doctrine['opening'];
}

const foesOf = ({ field: { atlas, owner, mover } }: Outlook, place: number): number[] =>
  atlas.neighbours[place].filter((other) => owner[other] !== mover);

/** Of the `count` best sites, the one that has the fewest armies for its share. The best gets `lead` times the others'. */
function amongBest(
  outlook: Outlook,
  sites: readonly number[],
  merit: (place: number) => number,
  count: number,
  lead: number,
): number {
  const best = sites
    .map((place) => ({ place, merit: merit(place) }))
    .sort((one, other) => other.merit - one.merit)
    .slice(0, count);
  return bestBy(best, ({ place }, rank) => -outlook.field.armies[place] / (rank === 0 ? lead : 1)).place;
}

const builder: Character = {
  name: 'builder',
  summary: 'Opens in one continent, takes it early and guards its borders',
  taste: { continent: 3.4, progress: 0.35, guard: 0.5, garrison: 0.55, prospect: 0.05 },
  opening: (outlook, own) => {
    const { continentOf } = outlook.field.atlas;
    const fronts = own.filter((place) => foesOf(outlook, place).length > 0);
    const wanted = fronts.flatMap((place) => foesOf(outlook, place).map((other) => continentOf[other]));
    const home = bestBy([...new Set(wanted)], (continent) => outlook.appeal(continent));
    const targets = (place: number): number =>
      foesOf(outlook, place).filter((other) => continentOf[other] === home).length;
    const sites = fronts.filter((place) => targets(place) > 0);
    return amongBest(
      outlook,
      sites,
      (place) => targets(place) + 3 * Number(continentOf[place] === home),
      2,
      2,
    );
  },
};

const hunter: Character = {
  name: 'hunter',
  summary: 'Opens at crossroads, hoards cards and spends them to kill',
  taste: { continent: 2.2, patience: 0.9, alarm: 1.8, loot: 1.15, kill: 0.25, openness: 0.02 },
  opening: (outlook, own) => {
    const merit = (place: number): number => {
      const foes = foesOf(outlook, place);
      return foes.length + new Set(foes.map((other) => outlook.field.owner[other])).size;
    };
    return amongBest(outlook, own, merit, 2, 3);
  },
};

const turtle: Character = {
  name: 'turtle',
  summary: 'Digs in, takes only safe cards and lets the others fight',
  taste: {
    land: 0.02,
    breaking: 0.3,
    spite: 0.05,
    failure: 7,
    nerve: 0.5,
    guard: 0.7,
    garrison: 0.6,
    mass: 0.3,
  },
  opening: (outlook, own) => {
    const { armies, atlas } = outlook.field;
    const fronts = own.filter((place) => foesOf(outlook, place).length > 0);
    const shelter = (place: number): number =>
      outlook.appeal(atlas.continentOf[place]) - atlas.entrances[place].length / 10;
    // One keep, and a second army on each territory beside it or with many ways in.
    const keep = bestBy(fronts, (place) => shelter(place) + armies[place]);
    const exposed = fronts.filter((place) => armies[place] === 1 && foesOf(outlook, place).length > 2);
    return armies[keep] > 2 && exposed.length > 0 ? exposed[0] : keep;
  },
};

const CHARACTERS = [builder, hunter, turtle];

/** By name. */
export function characterPlay(terms: RiskTerms): Record<string, Doctrine> {
  const strong = strongPlay(terms);
  return Object.fromEntries(
    CHARACTERS.map(({ name, taste, opening }) => [
      name,
      { ...strong, weights: { ...strong.weights, ...taste }, opening },
    ]),
  );
}

export const characters = CHARACTERS.map(({ name, summary }): BotKind<RiskTypes> => ({
  name,
  summary,
  create: (terms) => botCommanding(new Commander(new Field(terms), characterPlay(terms)[name])),
}));

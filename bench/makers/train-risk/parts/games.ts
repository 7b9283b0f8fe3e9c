// The games that the network learns from. `turtle` and the community maps are kept out of them, to test it by.
import {
  bankFor,
  CASUAL_PLAY,
  characterPlay,
  type Effort,
  FEATURES,
  Features,
  Marshal,
  type Network,
  setChance,
  Strategist,
  strongPlay,
} from '@parlor/ai/risk/master';
import { Commander, type Doctrine, Field, type Leader } from '@parlor/ai/risk/planning';
import { fraction, pick, Purpose, range, type Seat, Stream } from '@parlor/core';
import { builtInMap, risk, type RiskMap, type RiskSettings, type RiskTerms } from '@parlor/core/risk';
import { playRollout, shifted } from '../../risk-rollouts.ts';
import { randomMap } from './maps.ts';

/** Each has its own bank of weights to train. */
export type Kind = 'wars' | 'duels' | 'races';

export interface Position {
  readonly rows: Float32Array;
  readonly order: readonly Seat[];
  readonly bank: number;
}

/** A game's positions as each move began, and each seat's share of the win. */
export interface Episode {
  readonly positions: readonly Position[];
  readonly result: readonly number[];
  readonly skills: readonly number[];
}

/** A narrower search than in play, for several times the games. */
const QUICK_EFFORT: Effort = [
  { campaigns: 6, varied: 1, deepened: 0 },
  { campaigns: 3, varied: 0, deepened: 0 },
];

/** Repeats make the common tables count for more. */
const repeated = <Item>(...counts: [Item, number][]): Item[] =>
  counts.flatMap(([item, count]) => range(count).map(() => item));
const SEATS = repeated([3, 2], [4, 11], [5, 2], [6, 1]);
const CARDS = repeated<RiskSettings['cards']>(['official', 20], ['fives', 2], ['fixed', 2], ['none', 1]);
const GOALS: Record<Kind, RiskSettings['goal'][]> = {
  wars: ['world'],
  duels: repeated<RiskSettings['goal']>(['world', 30], ['share', 1], ['capitals', 1], ['missions', 1]),
  races: repeated<RiskSettings['goal']>(['share', 2], ['capitals', 1], ['missions', 7]),
};

let madeUp: RiskMap[] | undefined;

function drawMap(luck: Stream): RiskMap {
  const maker = new Stream(1, Purpose.board);
  madeUp ??= range(600).map(() =>
    randomMap(Math.round(16 * 7 ** ((fraction(maker) + fraction(maker)) / 2)), maker),
  );
  const lot = fraction(luck);
  return lot < 0.6
    ? pick(madeUp, luck)
    : builtInMap(lot < 0.92 ? 'world' : pick(['isles', 'rome', 'oceania'], luck));
}

function drawTerms(luck: Stream, kind: Kind): RiskTerms {
  const seats = kind === 'duels' ? 2 : pick(SEATS, luck);
  return {
    board: drawMap(luck),
    settings: {
      ...risk.settings.defaults,
      cards: pick(CARDS, luck),
      goal: pick(GOALS[kind], luck),
      fortify: fraction(luck) < 0.1 ? 'connected' : 'neighbour',
    },
    rights: range(seats).map(() => ({ person: false, cheat: false })),
    maxTurns: null,
  };
}

/** In logarithms: how far the weights of a stray player lie from those of its kind. */
const STRAY = 0.8;

/** A rival: `hard`, `medium`, a character or one who grabs, often with weights that stray and another's opening. */
function drawRival(terms: RiskTerms, luck: Stream): { doctrine: Doctrine; skill: number } {
  const { builder, hunter } = characterPlay(terms);
  const hard = strongPlay(terms);
  const grabber = {
    ...builder,
    weights: { ...builder.weights, land: 0.6, continent: 5, breaking: 3, spite: 0.7, patience: 0.1 },
  };
  // `builder` is the rival that leaves most to learn.
  const style = pick(repeated([hard, 2], [builder, 5], [hunter, 2], [grabber, 1], [CASUAL_PLAY, 1]), luck);
  const skill = style === CASUAL_PLAY ? -1 : style === grabber ? -0.5 : 0;
  if (fraction(luck) < 0.6) return { doctrine: style, skill };
  const evenly: Doctrine['opening'] = ({ field }, own) =>
    own.find((place) => field.armies[place] < 2) ?? own[0];
  const anywhere: Doctrine['opening'] = (_, own) =>
    own[Math.min(luck.below(own.length), luck.below(own.length))];
  const weights = shifted(
    style.weights,
    Object.keys(style.weights).map(() => STRAY * (2 * fraction(luck) - 1)),
  );
  const opening = pick([undefined, builder.opening, hunter.opening, evenly, anywhere], luck);
  return {
    doctrine: { ...style, weights: { ...weights, nerve: Math.min(0.6, weights.nerve) }, opening },
    skill,
  };
}

/** The share of a pupil's openings that are a rival's, so that it sees what other openings lead to. */
const BORROWED_OPENINGS = 0.3;

/** One game. A `pupil`, if there is one, has a seat or two. */
export function playEpisode(luck: Stream, kind: Kind, pupil?: Network): Episode {
  const terms = drawTerms(luck, kind);
  const field = new Field(terms);
  const seats = range(field.seats);
  // Often all the rivals are alike, as at many real tables.
  const common = fraction(luck) < 0.4 ? drawRival(terms, luck) : undefined;
  const rivals = seats.map(() => common ?? drawRival(terms, luck));
  const pupils = pupil
    ? [luck.below(seats.length), ...(fraction(luck) < 0.1 ? [luck.below(seats.length)] : [])]
    : [];
  const commanders = rivals.map(({ doctrine }) => new Commander(field, doctrine));
  const leaders = commanders.map((commander, seat): Leader => {
    if (!pupils.includes(seat)) return commander;
    return new Marshal(commander, new Strategist(field, strongPlay(terms), QUICK_EFFORT, pupil));
  });
  const openers = fraction(luck) < BORROWED_OPENINGS ? commanders : leaders;

  const skills = rivals.map(({ skill }, seat) => (pupils.includes(seat) ? 1 : skill));
  const seating = { sets: new Float64Array(seats.length), skills: Float64Array.from(skills) };
  // The network learns both with a seat's secrets and without them.
  const isKnown = seats.map((seat) => pupils.includes(seat) || (!pupil && fraction(luck) < 0.3));
  const features = new Features(field);
  const seen = new Field(terms);
  const positions: Position[] = [];
  const winner = playRollout(field, openers, leaders, luck, (hasSet) => {
    if (field.moverHasWon) return;
    seen.copy(field);
    if (field.possibleMissions)
      seen.quests = field.quests.map((quest, seat) => (isKnown[seat] ? quest : undefined));
    for (const seat of seats)
      seating.sets[seat] = isKnown[seat] ? Number(hasSet[seat]) : setChance(field.cards[seat]);
    const rows = new Float32Array(field.playersLeft * FEATURES);
    features.write(seen, seating, rows);
    positions.push({ rows, order: [...features.order], bank: bankFor(field) });
  });
  const result = seats.map((seat) =>
    winner < 0 ? field.playing[seat] / field.playersLeft : Number(seat === winner),
  );
  return { positions, result, skills };
}

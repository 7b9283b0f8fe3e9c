// Tunes Risk's weights by self-play on the built-in maps, fits the chance to win to games played with them, and
// writes both to tuned.ts. It starts from the values there; the same start and seed give the same result.
// Arguments: [rounds of 2,000 games] [seed].
import { writeFileSync } from 'node:fs';
import {
  CALIBRATION,
  type Calibration,
  chancesFrom,
  Commander,
  Field,
  strengthsOf,
  WEIGHTS,
  type Weights,
} from '@parlor/ai/risk/planning';
import { fraction, pick, Purpose, range, seedAt, Stream, sum } from '@parlor/core';
import { builtInMap, risk, type RiskSettings, type RiskTerms } from '@parlor/core/risk';
import { playRollout, shifted } from './risk-rollouts.ts';

const TUNED_FILE = 'packages/ai/src/risk/planning/tuned.ts';
const GAMES_A_ROUND = 2000;
const CALIBRATION_GAMES = 2000;
/** How far a player's weights stray from the present ones, and how far those follow the winners, in logarithms. */
const SPREAD = 0.35;
const PACE = 12;

/** Repeats make the common tables count for more. */
const MAPS = ['world', 'world', 'world', 'oceania', 'isles', 'isles', 'rome'];
const SEATS = [2, 3, 4, 4, 4, 4, 5, 6];
const CARDS: RiskSettings['cards'][] = [
  'official',
  'official',
  'official',
  'official',
  'official',
  'fives',
  'fixed',
  'none',
];

/** Weights that meet only their like learn to wait while others fight, so some seats go to players who grab. */
const SPARRING: readonly Partial<Weights>[] = [
  { land: 0.6, continent: 4, breaking: 3, spite: 1, failure: 2 },
  { land: 0.8, continent: 5, progress: 0.5, breaking: 1, spite: 0.3, guard: 0.4, garrison: 0.9 },
];
const SPARRING_SHARE = 0.25;

const drawStyle = (luck: Stream): Partial<Weights> | undefined =>
  fraction(luck) < SPARRING_SHARE ? pick(SPARRING, luck) : undefined;

const [rounds = 20, seed = 1] = process.argv.slice(2).map(Number);

function drawTerms(luck: Stream): RiskTerms {
  return {
    board: builtInMap(pick(MAPS, luck)),
    settings: { ...risk.settings.defaults, cards: pick(CARDS, luck) },
    rights: range(pick(SEATS, luck)).map(() => ({ person: false, cheat: false })),
    maxTurns: null,
  };
}

function play(
  terms: RiskTerms,
  players: readonly Weights[],
  luck: Stream,
  watch?: (field: Field) => void,
): number {
  const field = new Field(terms);
  const commanders = players.map((weights) => new Commander(field, { weights, ruthless: true }));
  return playRollout(field, commanders, commanders, luck, () => watch?.(field));
}

/** One step of an evolution strategy: every seat strays at random, and the weights move toward the winners'. */
function improve(weights: Weights, round: number): Weights {
  const pull = Object.keys(weights).map(() => 0);
  for (const game of range(GAMES_A_ROUND)) {
    const luck = new Stream(seedAt(seed, round, game), Purpose.deal);
    const terms = drawTerms(luck);
    const strays = terms.rights.map(() => pull.map(() => (luck.below(2) === 0 ? -SPREAD : SPREAD)));
    const styles = strays.map(() => drawStyle(luck));
    const players = strays.map((stray, seat) => ({ ...shifted(weights, stray), ...styles[seat] }));
    const winner = play(terms, players, luck);
    strays.forEach((stray, seat) => {
      if (winner < 0 || styles[seat] !== undefined) return;
      const surprise = Number(seat === winner) - 1 / strays.length;
      stray.forEach((shift, index) => (pull[index] += surprise * shift));
    });
  }
  const pace = (PACE * (1 - round / rounds)) / GAMES_A_ROUND;
  return shifted(
    weights,
    pull.map((total) => pace * total),
  );
}

interface Sample {
  readonly field: Field;
  readonly winner: number;
}

function sampleGames(weights: Weights, group: number): Sample[] {
  return range(CALIBRATION_GAMES).flatMap((game) => {
    const luck = new Stream(seedAt(seed, group, game), Purpose.deal);
    const terms = drawTerms(luck);
    const seen: Field[] = [];
    const winner = play(
      terms,
      terms.rights.map(() => ({ ...weights, ...drawStyle(luck) })),
      luck,
      (field) => {
        if (seen.length < 12 && fraction(luck) < 0.1) seen.push(new Field(terms).copy(field));
      },
    );
    return winner < 0 ? [] : seen.map((field) => ({ field, winner }));
  });
}

const chancesIn = (field: Field, calibration: Calibration): number[] =>
  chancesFrom(strengthsOf(field, calibration), calibration);

const logLoss = (samples: readonly Sample[], calibration: Calibration): number =>
  -sum(samples.map(({ field, winner }) => Math.log(chancesIn(field, calibration)[winner]))) / samples.length;

/** The most likely calibration, one value at a time in ever smaller steps. */
function calibrate(samples: readonly Sample[]): Calibration {
  const terms = range(Object.keys(CALIBRATION).length);
  let best = CALIBRATION;
  let lowest = logLoss(samples, best);
  for (const step of [0.4, 0.4, 0.4, 0.4, 0.2, 0.2, 0.2, 0.1, 0.1, 0.1, 0.05, 0.05, 0.02]) {
    for (const term of terms) {
      for (const shift of [step, -step]) {
        const trial = shifted(
          best,
          terms.map((index) => (index === term ? shift : 0)),
        );
        const loss = logLoss(samples, trial);
        if (loss < lowest) [best, lowest] = [trial, loss];
      }
    }
  }
  return best;
}

/** For each tenth of the estimated chance: how often those seats won. */
function printReliability(samples: readonly Sample[], calibration: Calibration): void {
  const guesses = samples.flatMap(({ field, winner }) =>
    chancesIn(field, calibration).map((chance, seat) => ({ chance, won: Number(seat === winner) })),
  );
  console.log(`log loss on fresh games ${logLoss(samples, calibration).toFixed(4)}`);
  for (const tenth of range(10)) {
    const band = guesses.filter(({ chance }) => chance > tenth / 10 && chance <= (tenth + 1) / 10);
    const share = (values: number[]): string => `${((100 * sum(values)) / band.length).toFixed(1)}%`;
    console.log(
      `estimated ${share(band.map(({ chance }) => chance))}, won ${share(band.map(({ won }) => won))}`,
    );
  }
}

const declaration = (name: string, type: string, values: Weights | Calibration): string =>
  `export const ${name}: ${type} = {\n${Object.entries(values)
    .map(([key, value]) => `  ${key}: ${value},\n`)
    .join('')}};\n`;

let weights = WEIGHTS;
for (const round of range(rounds)) {
  weights = improve(weights, round);
  console.log(`round ${round + 1}: ${Object.values(weights).join(' ')}`);
}
const calibration = calibrate(sampleGames(weights, rounds));
printReliability(sampleGames(weights, rounds + 1), calibration);
writeFileSync(
  TUNED_FILE,
  [
    "// Written by bench/makers/tune-risk.ts.\nimport type { Calibration, Weights } from './weights.ts';\n",
    declaration('WEIGHTS', 'Weights', weights),
    declaration('CALIBRATION', 'Calibration', calibration),
  ].join('\n'),
);

// Prints packages/ai/src/mancala/kalah-network.ts: the weights that judge Kalah with six holes, learned by self-play.
// Each round labels new positions by a short search with the weights so far, so what the endings prove spreads upwards.
import { kernelMemory, startKernel } from '@parlor/ai';
import {
  endingsFrom,
  endingsTable,
  finalMargin,
  Kernel,
  NETWORK_WEIGHTS,
  Prover,
  type Rows,
  rowsOf,
  rowsWith,
  searchMemory,
  sequelOf,
  stonesIn,
  UNLIMITED,
} from '@parlor/ai/mancala';
import { bestBy, clamp, fraction, pick, Purpose, range, Stream } from '@parlor/core';
import { choicesAt, makeMove, mancala, type MancalaSettings, openingOf } from '@parlor/core/mancala';
import { inlinePool } from '@parlor/platform';
import code from './kalah-network.as';

/** How many turns ahead each round looks for its labels. */
const TURNS = [...range(20).map(() => 2), ...range(10).map(() => 4)];
const NEW_SAMPLES = 100_000;
const KEPT_SAMPLES = 1_000_000;
const STEPS_A_ROUND = 1_500_000;
/** Rounds without new samples, in which the rate falls to nothing. */
const LAST_ROUNDS = 10;
const RATE = 0.001;
/** How often a side plays any move. A proof sets good moves against all the others. */
const SLIPS = [0.05, 0.3, 0.8];

// Where kalah-network.as looks.
const SAMPLES = 128 << 10;
const SAMPLE_BYTES = 24;
const LABEL = 20;
const WEIGHT_SCALE = 32;
const MOST_WEIGHT = 127 / WEIGHT_SCALE;
const TABLE_BITS = 12;

const random = new Stream(1, Purpose.sample, 0, 0);
const memory = kernelMemory(SAMPLES + SAMPLE_BYTES * KEPT_SAMPLES);
const { learn } = startKernel<{ learn: (steps: number, count: number, rate: number) => number }>(
  code,
  memory,
);
const weights = new Float32Array(memory.buffer, 0, NETWORK_WEIGHTS);
const samples = new Uint8Array(memory.buffer, SAMPLES);
const labels = new DataView(memory.buffer, SAMPLES + LABEL);
const anyRows = rowsWith(24, 6);
let sampled = 0;

const rounded = (): Int8Array => Int8Array.from(weights, (weight) => Math.round(WEIGHT_SCALE * weight));

/** Gives the way to play games under those settings until there are so many samples. */
async function selfPlay(settings: MancalaSettings): Promise<(until: number, turns: number) => void> {
  const spec = endingsTable(settings);
  const endings = endingsFrom(
    { [spec.key]: await spec.build({ pool: inlinePool, progress: () => undefined }) },
    settings,
  );
  const searched = searchMemory(TABLE_BITS);
  const prover = new Prover(searched).use(endings);
  const kernel = new Kernel(searched);
  kernel.setRules(endings, endings.stones);

  function label(rows: Rows, turns: number): number {
    prover.nodes = UNLIMITED;
    const margin = prover.estimate(rows, turns, prover.estimate(rows, 0, 0));
    if (prover.isEnding(rows)) return margin;
    const at = SAMPLE_BYTES * (sampled++ % KEPT_SAMPLES);
    labels.setFloat32(at, margin - kernel.exports.describe() / 16, true);
    samples.set(kernel.inputs, at);
    return margin;
  }

  function play(turns: number): void {
    const row = random.below(4) === 0 ? pick(anyRows, random) : range(6).map(() => 4);
    const slips = { south: pick(SLIPS, random), north: pick(SLIPS, random) };
    let view = openingOf(settings, { row, store: 0 });
    while (view.toMove !== null && stonesIn(rowsOf(view)) > endings.stones) {
      const before = view;
      const sequels = choicesAt(view).map(({ action }) => sequelOf(before, action));
      const values = sequels.map((sequel) => finalMargin(sequel, label(sequel.rows, turns)));
      const slipped = fraction(random) < slips[view.toMove];
      view = makeMove(
        view,
        (slipped ? pick(sequels, random) : bestBy(sequels, (_, index) => values[index])).action,
      );
    }
  }

  return (until, turns) => {
    kernel.network.set(rounded());
    prover.forget();
    while (sampled < until) play(turns);
  };
}

const kalah = { ...mancala.settings.defaults, mode: 'kalah' } as const;
const players = [await selfPlay(kalah), await selfPlay({ ...kalah, capture: 'always' })];
weights.set(weights.map(() => 0.4 * (fraction(random) - 0.5)));
for (const round of range(TURNS.length + LAST_ROUNDS)) {
  if (round < TURNS.length)
    for (const play of players) play(sampled + NEW_SAMPLES / players.length, TURNS[round]);
  const rate = RATE * Math.min(1, ((TURNS.length + LAST_ROUNDS - round) / (LAST_ROUNDS + 1)) ** 2);
  const error = learn(STEPS_A_ROUND, Math.min(sampled, KEPT_SAMPLES), rate);
  weights.set(weights.map((weight) => clamp(weight, -MOST_WEIGHT, MOST_WEIGHT)));
  console.error(`Round ${round + 1}: a mean error of ${error.toFixed(2)} stones`);
}

console.log(`// Made by bench/makers/kalah-network.ts.

/** The weights of the network in search.as, a signed byte each, in base 64. */
export const KALAH_NETWORK = \`
${Buffer.from(rounded().buffer)
  .toString('base64')
  .replace(/.{110}/g, '$&\n')}
\`;`);

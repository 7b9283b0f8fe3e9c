// Trains the network of Risk's `master` by self-play, and writes it to learned.ts after each round. It goes on from
// the weights there, or with `--fresh` from random ones; the same start and arguments give the same result.
// Arguments: [rounds] [seed] [--fresh].
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { LEARNED, packed, unpacked } from '@parlor/ai/risk/master';
import { percent, pick, Purpose, range, seedAt, Stream, sum } from '@parlor/core';
import { type Episode, playEpisode } from './train-risk/parts/games.ts';
import { Learner, randomWeights } from './train-risk/parts/learner.ts';

const LEARNED_FILE = 'packages/ai/src/risk/master/learned.ts';

/** In games: those of a round with the network at the table and without, those kept, and those that a round studies. */
const GAMES = { own: 1500, others: 200, kept: 50_000, studied: 8000 };

/** A fresh network first only watches, for so many rounds. */
const WATCHING = { rounds: 8, games: 2000 };

/** The learning rate falls from the first to the last over a run. */
const PACE = { first: 1e-3, last: 5e-5 };

const { values, positionals } = parseArgs({
  options: { fresh: { type: 'boolean' } },
  allowPositionals: true,
});
const [rounds = 50, seed = 1] = positionals.map(Number);
const luck = new Stream(seed, Purpose.sample);
const learner = new Learner(values.fresh ? randomWeights(luck) : unpacked(LEARNED));
let kept: Episode[] = [];

/** Of the games with so many seats in which the network had one. */
function shareAt(seats: number, episodes: readonly Episode[]): string {
  const own = episodes.filter(({ skills }) => skills.length === seats && skills.filter((skill) => skill === 1).length === 1);
  return percent(sum(own.map(({ result, skills }) => result[skills.indexOf(1)])) / own.length, 1);
}

for (const round of range(rounds)) {
  const watches = values.fresh && round < WATCHING.rounds;
  const played = range(watches ? WATCHING.games : GAMES.own + GAMES.others).map((game) =>
    playEpisode(
      new Stream(seedAt(seed, round, game), Purpose.deal),
      !watches && game < GAMES.own ? learner.network : undefined,
    ),
  );
  const shares = watches ? '' : `, won ${shareAt(2, played)} of duels and ${shareAt(4, played)} at tables of four`;
  console.log(`round ${round + 1}: log loss ${learner.lossOn(played.slice(0, 500)).toFixed(4)}${shares}`);

  kept = [...kept, ...played].slice(-GAMES.kept);
  const pace = PACE.first * (PACE.last / PACE.first) ** (round / rounds);
  // The first rounds have few games to draw from, and would learn them by heart.
  const earlier = range(Math.min(GAMES.studied, kept.length >> 1)).map(() => pick(kept, luck));
  learner.study([...played, ...earlier], pace, luck);
  writeFileSync(
    LEARNED_FILE,
    `// Written by bench/makers/train-risk.ts.\nexport const LEARNED =\n  '${packed(learner.network.weights)}';\n`,
  );
}

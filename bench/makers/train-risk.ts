// Trains the network of Risk's `master` by self-play, and writes it to learned.ts after each round. It goes on from
// the weights there, or with `--fresh` from random ones; the same start and arguments give the same result.
// Arguments: wars, duels or races [rounds] [seed] [--fresh].
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { LEARNED, packed, unpacked } from '@parlor/ai/risk/master';
import { percent, pick, Purpose, range, seedAt, Stream, sum } from '@parlor/core';
import { type Episode, type Kind, playEpisode } from './train-risk/parts/games.ts';
import { Learner, randomWeights } from './train-risk/parts/learner.ts';

const LEARNED_FILE = 'packages/ai/src/risk/master/learned.ts';

/**
 * In games: those of a round with the network at the table and without, those kept, and the kept ones that a round
 * studies again. A round takes about a minute. Games without the network are far cheaper.
 */
const GAMES: Record<Kind, Record<'own' | 'others' | 'kept' | 'studied', number>> = {
  wars: { own: 600, others: 2000, kept: 60_000, studied: 6000 },
  duels: { own: 1200, others: 6000, kept: 150_000, studied: 25_000 },
  races: { own: 400, others: 3000, kept: 100_000, studied: 8000 },
};

/** A fresh network first only watches, for so many rounds. */
const WATCHING = { rounds: 8, games: 2000 };

/** The learning rate falls from the first to the last over a run. */
const PACE = { first: 6e-4, last: 5e-5 };

const { values, positionals } = parseArgs({
  options: { fresh: { type: 'boolean' } },
  allowPositionals: true,
});
const [kind, ...numbers] = positionals;
if (kind !== 'wars' && kind !== 'duels' && kind !== 'races') throw new Error('Name wars, duels or races.');
const [rounds = 10, seed = 1] = numbers.map(Number);
const games = GAMES[kind];
const luck = new Stream(seed, Purpose.sample);
const learner = new Learner(values.fresh ? randomWeights(luck) : unpacked(LEARNED));
let kept: Episode[] = [];

for (const round of range(rounds)) {
  const watches = values.fresh && round < WATCHING.rounds;
  const own = watches ? 0 : games.own;
  const played = range(watches ? WATCHING.games : own + games.others).map((game) =>
    playEpisode(
      new Stream(seedAt(seed, round, game), Purpose.deal),
      kind,
      game < own ? learner.network : undefined,
    ),
  );
  const won = sum(played.map(({ result, skills }) => sum(result.filter((_, seat) => skills[seat] === 1))));
  const loss = learner.lossOn(played).toFixed(4);
  console.log(`round ${round + 1}: log loss ${loss}${watches ? '' : `, won ${percent(won / own, 1)}`}`);

  kept = [...kept, ...played].slice(-games.kept);
  const pace = PACE.first * (PACE.last / PACE.first) ** (round / rounds);
  // The first rounds have few games to draw from, and would learn them by heart.
  const earlier = range(Math.min(games.studied, kept.length >> 1)).map(() => pick(kept, luck));
  learner.study([...played, ...earlier], pace, luck);
  const text = `export const LEARNED =\n  '${packed(learner.network.weights)}';\n`;
  writeFileSync(LEARNED_FILE, `// Written by bench/makers/train-risk.ts.\n${text}`);
}

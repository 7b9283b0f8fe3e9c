import { riskBots } from '@parlor/ai/risk';
import type { RiskEvent } from '@parlor/core/risk';
import { feedOf, logOf } from '@parlor/observers';
import { riskCommentary } from '@parlor/observers/risk';
import { heading, show } from './support/show.ts';
import { playWhile, setupOf, startMatch } from './support/tables.ts';

heading('Strategies');
const STRATEGIES = ['aggressive', 'benevolent', 'random', 'cheater'];
const match = startMatch(setupOf(STRATEGIES, 3));
playWhile(match, ({ turn }) => turn === 0);
for (const { name, summary } of riskBots) {
  if (STRATEGIES.includes(name))
    console.log(`Player ${STRATEGIES.indexOf(name) + 1} is ${name}. ${summary}.`);
}

const events: RiskEvent[] = [];
const feed = feedOf(match, 'public');
feed.updates.subscribe((update) => events.push(...update.events));
logOf(riskCommentary, feed).subscribe(({ text }) => console.log(`  ${text}`));
playWhile(match, ({ turn }) => turn === 1);

const placedBy = (seat: number): number[] =>
  events.flatMap((event) =>
    event.type === 'placed' && !event.opening && event.seat === seat ? event.armies : [],
  );
const sourcesOf = (seat: number): number =>
  new Set(events.flatMap((event) => (event.type === 'thrown' && event.seat === seat ? event.from : []))).size;
show(
  'aggressive: its placements, and the territories it attacked from',
  [placedBy(0), sourcesOf(0)],
  [[3], 1],
);
show('benevolent: the same', [placedBy(1), sourcesOf(1)], [[1, 1, 1], 0]);
show('random: it attacked from several', sourcesOf(2) > 1, true);
show(
  'cheater: its move',
  match.steps.slice(-3).map((step) => ('action' in step ? step.action.type : step.fault)),
  ['double-all', 'seize', 'double-fronts'],
);

import { feedOf } from '@parlor/observers';
import {
  decorated,
  statisticsLines,
  StatisticsPanel,
  type StatisticsView,
  TurnStatistics,
} from '@parlor/observers/risk';
import { take } from 'rxjs';
import { heading, show } from './support/show.ts';
import { playWhile, setupOf, startMatch } from './support/tables.ts';

function print(view: StatisticsView): void {
  view.updates
    .pipe(take(1))
    .subscribe((statistics) => console.log(`  ${statisticsLines(statistics).join('\n  ')}`));
}

heading('Decorators');
const match = startMatch(setupOf(['aggressive', 'random']));
playWhile(match, ({ turn }) => turn < 3);
const feed = feedOf(match, 'host');

let view: StatisticsView = new TurnStatistics(feed);
print(view);
for (const name of ['domination', 'hands', 'continents', 'hands'] as const)
  view = decorated(view, name, feed);
show('Wrapped in all three, and in Hands a second time', view.decorators, [
  'domination',
  'hands',
  'continents',
]);
print(view);
view = view.without('hands');
show('With the middle one taken out', view.decorators, ['domination', 'continents']);
print(view);

const panel = new StatisticsPanel(feed);
const offeredIn: number[] = [];
panel.offers.subscribe(({ turn }) => {
  offeredIn.push(turn);
  if (turn === 4) panel.stopAsking();
});
playWhile(match, ({ turn }) => turn < 7);
show('Turns with an offer to change them, up to "don’t ask again"', offeredIn, [3, 4]);
panel.toggle('continents');
show('A key still adds one', panel.decorators, ['continents']);

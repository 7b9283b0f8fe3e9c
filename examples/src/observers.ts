import { feedOf } from '@parlor/observers';
import { type DominationBar, dominationLines, dominationView, phaseView } from '@parlor/observers/risk';
import { heading, show } from './support/show.ts';
import { playWhile, setupOf, startMatch } from './support/tables.ts';

heading('Observers');
const match = startMatch(setupOf(['aggressive', 'benevolent']));
playWhile(match, ({ turn }) => turn === 0);
const feed = feedOf(match, 'public');

const headers = new Set<string>();
phaseView(feed).subscribe(({ header, news }) => {
  if (!headers.has(header)) console.log(header);
  headers.add(header);
  if (news !== null) console.log(`  ${news}`);
});
const graphs: DominationBar[][] = [];
dominationView(feed).subscribe((bars) => {
  graphs.push(bars);
  console.log(dominationLines(bars).join('\n'));
});
playWhile(match, ({ mover }) => mover === 0);

show(
  'The headers',
  [...headers],
  [
    'Player 1: Reinforcement phase',
    'Player 1: Attack phase',
    'Player 1: Fortification phase',
    'Player 2: Reinforcement phase',
  ],
);
const conquests = match.view('public').players[0].territories - 21;
show('The graph was drawn at the start and once a conquest', graphs.length, 1 + conquests);

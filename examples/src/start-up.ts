import { drawOrder } from '@parlor/core';
import { placesOf } from '@parlor/core/risk';
import { heading, show } from './support/show.ts';
import { playWhile, setupOf, startMatch } from './support/tables.ts';

heading('Start-up');
const bots = ['aggressive', 'benevolent', 'random', 'cheater'];
const firsts = new Set([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((seed) => drawOrder(bots, seed)[0]));
show('The order of play is drawn: different players who began in 12 games', firsts.size, 4);

const match = startMatch(setupOf(drawOrder(bots, 1)));
const dealt = bots.map((_, seat) => placesOf(match.view('public'), seat));
show(
  'Territories dealt to each',
  dealt.map(({ length }) => length),
  [11, 11, 10, 10],
);
show('Territories with one owner', new Set(dealt.flat()).size, 42);

playWhile(match, ({ phase }) => phase === 'opening');
show(
  'The first armies were placed by seats',
  match.steps.slice(0, 8).map(({ seat }) => seat),
  [0, 1, 2, 3, 0, 1, 2, 3],
);
show(
  'Armies on the map',
  match.view('public').players.map(({ armies }) => armies),
  [30, 30, 30, 30],
);

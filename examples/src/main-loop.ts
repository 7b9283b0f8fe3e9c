import { playOut, winnerOf } from '@parlor/core';
import { heading, show } from './support/show.ts';
import { botsFor, setupOf, startMatch } from './support/tables.ts';

heading('Main loop');
const match = startMatch(setupOf(['benevolent', 'random', 'cheater']));
const started: { seat: number; phase: string }[] = [];
match.listen(() =>
  started.push(...match.latestEvents('public').filter((event) => event.type === 'phase-started')),
);
const outcome = playOut(match, botsFor(match));

show(
  'The phases of a move',
  started.slice(0, 3).map(({ phase }) => phase),
  ['reinforce', 'attack', 'fortify'],
);
const movers = started.filter(({ phase }) => phase === 'reinforce').map(({ seat }) => seat);
show('The seats that moved in the first two turns', movers.slice(0, 6), [0, 1, 2, 0, 1, 2]);
show('Territories held when the game ends', outcome.scores, [0, 0, 42]);
show('The winning seat', winnerOf(outcome), 2);

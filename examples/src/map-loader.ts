import { describeMapProblem, parseMap } from '@parlor/core/risk';
import { heading, show, showRefusal } from './support/show.ts';

const CONQUEST = `[Continents]
Isles=2
[Territories]
Skye,10,10,Isles,Mull
Mull,10,20,Isles,Skye,Jura
Jura,10,30,Isles,Mull`;

const DOMINATION = `[continents]
Isles 2 green
[countries]
1 Skye 1 10 10
2 Mull 1 10 20
3 Jura 1 10 30
[borders]
1 2
2 1 3
3 2`;

heading('Map loader');
const [conquest, domination] = [CONQUEST, DOMINATION].map((text) => parseMap(text, 'isles'));
show('The formats', [conquest.format, domination.format], ['conquest', 'domination']);
show('Its counts', conquest.counts, { territories: 3, continents: 1, borders: 2 });
show('Both files give one map', domination.map, conquest.map);

const refusal = (text: string): string | undefined =>
  parseMap(text, 'isles').errors.map(describeMapProblem).at(0);
showRefusal('An unknown neighbour', refusal(`${CONQUEST},Iona`), /Iona/);
showRefusal('An unknown continent', refusal(CONQUEST.replace('30,Isles', '30,Fens')), /Fens/);
showRefusal('A map in two pieces', refusal(`${CONQUEST}\nIona,50,50,Isles`), /Iona/);
showRefusal('A shopping list', refusal('eggs\nmilk'), /section|\[/i);

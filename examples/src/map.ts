import { atlasOf, builtInMap, riskMapSchema } from '@parlor/core/risk';
import { heading, show, showRefusal } from './support/show.ts';

heading('Map');
const world = builtInMap('world');
const { borders, neighbours, members } = atlasOf(world);
show(
  'Territories, continents and borders',
  [world.territories.length, members.length, borders.length],
  [42, 6, 83],
);

const reached = new Set([0]);
for (const place of reached) neighbours[place].forEach((other) => reached.add(other));
show(`Territories reached from ${world.territories[0].name}`, reached.size, 42);
show('Territories that are in exactly one continent', new Set(members.flat()).size, members.flat().length);

const atlantis = { name: 'Atlantis', continent: 'Europe', neighbours: [] };
const { error } = riskMapSchema.safeParse({ ...world, territories: [...world.territories, atlantis] });
showRefusal('The world with an island that borders nothing', error?.issues[0].message, /Atlantis/);

import { checkSetup, range, SeededChance, termsOf } from '@parlor/core';
import { risk } from '@parlor/core/risk';
import { heading, show, showRefusal } from './support/show.ts';
import { setupOf } from './support/tables.ts';

heading('Game start');
const bots = (count: number): string[] => range(count).map(() => 'random');
for (const count of [2, 3, 4, 5, 6]) {
  const { players, deck } = risk.setup(termsOf(setupOf(bots(count))), new SeededChance(1));
  show(`Players and cards in a game for ${count}`, [players.length, deck.length], [count, 42]);
}
showRefusal('One player', checkSetup(risk, setupOf(bots(1))), /2 to 6/);
showRefusal('Seven players', checkSetup(risk, setupOf(bots(7))), /2 to 6/);

const invalid = risk.maps?.read('[Continents]\nIsles=2\n[Territories]\nSkye,1,1,Isles,Mull', 'isles');
showRefusal('An invalid map', invalid?.ok === false ? invalid.reason : undefined, /Mull/);

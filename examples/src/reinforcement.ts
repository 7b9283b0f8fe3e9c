import { builtInMap, type Card, incomeOf, risk } from '@parlor/core/risk';
import { after, armiesOn, heading, show, showRefusal } from './support/show.ts';
import { sketched } from './support/tables.ts';

function incomeFrom(names: readonly string[]): number {
  const state = sketched({
    phase: 'reinforce',
    armies: [Object.fromEntries(names.map((name) => [name, 1]))],
  });
  return incomeOf(state, state.terms, 0).armies;
}

heading('Reinforcement');
const namesIn = (continent: string): string[] =>
  builtInMap('world').territories.flatMap((territory) =>
    territory.continent === continent ? territory.name : [],
  );
show('For one territory, the least there is', incomeFrom(['Japan']), 3);
show('For 14 territories', incomeFrom([...namesIn('Asia').slice(1), ...namesIn('Europe').slice(4)]), 4);
show('For all of Asia, which is worth 7', incomeFrom(namesIn('Asia')), 12 / 3 + 7);

const cards = ['Peru', 'Japan', 'Egypt'].map((territory): Card => ({ kind: 'cavalry', territory }));
let state = sketched({ phase: 'reinforce', toPlace: 3, armies: [{ Japan: 1 }], hands: [cards] });
state = after(state, { type: 'exchange', cards });
show('To place, with the first set of cards', state.players[0].toPlace, 3 + 4);
show('On Japan, which a card shows', armiesOn(state, 'Japan'), [1 + 2]);
showRefusal('Keeping armies for later', risk.check(state, { type: 'end-move' }), /must be placed/);
state = after(state, { type: 'place', territory: 'Japan', armies: 7 });
show('On Japan, with all placed', armiesOn(state, 'Japan'), [10]);

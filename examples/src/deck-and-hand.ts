import { builtInMap, CARD_KINDS, deckOf, risk, setsIn } from '@parlor/core/risk';
import { after, heading, show, showRefusal } from './support/show.ts';
import { sketched } from './support/tables.ts';

heading('Deck and hand');
const deck = deckOf(builtInMap('world'), risk.settings.defaults);
const [infantry, cavalry, artillery] = CARD_KINDS.map((kind) => deck.filter((card) => card.kind === kind));
show(
  'Infantry, cavalry and artillery cards',
  [infantry.length, cavalry.length, artillery.length],
  [14, 14, 14],
);

const hand = [...infantry.slice(0, 4), cavalry[0], cavalry[1], artillery[0]];
let state = sketched({ phase: 'reinforce', armies: [{ Japan: 1 }], hands: [hand] });
const mixed = [infantry[0], infantry[1], cavalry[0]];
showRefusal('Two infantry and a cavalry', risk.check(state, { type: 'exchange', cards: mixed }), /A set is/);

state = after(state, { type: 'exchange', cards: infantry.slice(0, 3) });
show('Armies for three alike, the first set', state.players[0].toPlace, 4);
state = after(state, { type: 'exchange', cards: setsIn(state.hands[0])[0] });
show('With one of each, the second set', state.players[0].toPlace, 4 + 6);
show(
  'Cards in the hand, the deck and the discards',
  [state.hands[0].length, state.deck.length, state.discards.length],
  [1, 35, 6],
);

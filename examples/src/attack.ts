import { givenDice } from '@parlor/core';
import { risk, type RiskAction } from '@parlor/core/risk';
import { after, armiesOn, heading, show, showRefusal } from './support/show.ts';
import { sketched } from './support/tables.ts';

heading('Attack');
let state = sketched({ phase: 'attack', armies: [{ Brazil: 6, Peru: 1, Egypt: 3 }, { 'North Africa': 2 }] });
const attack = (from: string, to: string, dice: number): RiskAction => ({ type: 'attack', from, to, dice });
showRefusal('From a territory with one army', risk.check(state, attack('Peru', 'Argentina', 1)), /one army/);
showRefusal('From another’s territory', risk.check(state, attack('North Africa', 'Congo', 1)), /not yours/);
showRefusal('At one’s own', risk.check(state, attack('Brazil', 'Peru', 1)), /your own/);
showRefusal('At no neighbour', risk.check(state, attack('Brazil', 'Japan', 1)), /does not border/);
showRefusal('Three dice from three armies', risk.check(state, attack('Egypt', 'North Africa', 3)), /2 dice/);

state = after(state, attack('Brazil', 'North Africa', 3));
showRefusal('Three dice in defence', risk.check(state, { type: 'defend', dice: 3 }), /2 dice/);
state = after(state, { type: 'defend', dice: 2 }, givenDice([6, 3, 2, 5, 3]));
show('6 armies and 2, after 6 3 2 against 5 3', armiesOn(state, 'Brazil', 'North Africa'), [5, 1]);

// A defender with one army has no choice, so the dice are thrown at once.
state = after(state, attack('Brazil', 'North Africa', 2), givenDice([1, 4, 3]));
show('After 4 1 against 3', armiesOn(state, 'Brazil', 'North Africa'), [5, 0]);
showRefusal('Moving all armies in', risk.check(state, { type: 'move-in', armies: 5 }), /one must stay/);
state = after(state, { type: 'move-in', armies: 4 });
show('After moving in 4', armiesOn(state, 'Brazil', 'North Africa'), [1, 4]);

import { risk, type RiskAction } from '@parlor/core/risk';
import { after, armiesOn, heading, show, showRefusal } from './support/show.ts';
import { sketched } from './support/tables.ts';

heading('Fortification');
const state = sketched({ phase: 'fortify', armies: [{ Brazil: 6, Peru: 3, Japan: 1 }] });
const send = (to: string, armies: number): RiskAction => ({ type: 'fortify', from: 'Brazil', to, armies });
showRefusal('To another’s territory', risk.check(state, send('Argentina', 1)), /not yours/);
showRefusal('To no neighbour', risk.check(state, send('Japan', 1)), /does not border/);
showRefusal('No army', risk.check(state, send('Peru', 0)), /1 to 5/);
showRefusal('Every army', risk.check(state, send('Peru', 6)), /one must stay/);

const fortified = after(state, send('Peru', 5));
show('Brazil and Peru after sending 5', armiesOn(fortified, 'Brazil', 'Peru'), [1, 8]);
show('That ends the move; the next seat', fortified.mover, 1);

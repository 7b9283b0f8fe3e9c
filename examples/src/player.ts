import { type AwaitedPlayer, playStep } from '@parlor/core';
import type { RiskTypes } from '@parlor/core/risk';
import { heading, show } from './support/show.ts';
import { botFor, setupOf, startMatch } from './support/tables.ts';

heading('Player');
const match = startMatch(setupOf(['you', 'aggressive']));
show('A player has territories, armies and a hand', match.view(0).players[0], {
  status: 'playing',
  territories: 21,
  armies: 21,
  toPlace: 19,
  cards: 0,
});
show('He sees his own hand, and no other', match.view(0).hands, [[], null]);

// A person is a player that is waited for. This one always takes the first choice.
const person: AwaitedPlayer<RiskTypes> = {
  awaited: true,
  decide: () => Promise.resolve({ action: match.choices()[0].action }),
};
const players = [person, botFor(match, 1)];
const phases = new Set<string>();
for (let seat = match.actor; seat !== undefined && match.view(seat).turn < 2; seat = match.actor) {
  if (seat === 0 && match.view(seat).mover === 0) phases.add(match.view(seat).phase);
  await playStep(match, seat, players[seat]);
}
phases.delete('move-in');
show(
  'A person and a bot share one interface; the person went through',
  [...phases],
  ['opening', 'reinforce', 'attack', 'fortify'],
);

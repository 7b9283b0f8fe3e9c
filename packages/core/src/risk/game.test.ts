import assert from 'node:assert/strict';
import { pick, range, shuffled, sum } from '../index.ts';
import { gameSuite } from '../testing/index.ts';
import { atlasOf, deckOf, risk } from './index.ts';
import { gridMap } from './testing/index.ts';

const MAPS = [gridMap(3, 2), gridMap(3, 3), gridMap(4, 3)];

function armiesMade(event) {
  if (event.type === 'placed' || event.type === 'doubled') return event.armies;
  if (event.type === 'exchanged') return event.bonus?.armies ?? 0;
  if (event.type === 'thrown') return -event.attackerLoses - event.defenderLoses;
  return event.type === 'fortified' ? -event.lost : 0;
}

const armiesOn = (holdings) => sum(holdings.map(({ armies }) => armies));
const spelled = (cards) =>
  cards
    .map(({ kind, territory }) => `${territory} ${kind}`)
    .sort()
    .join();

function conserved(before, after, events) {
  const { territories, terms, hands, phase, battle } = after;
  assert.equal(armiesOn(territories), armiesOn(before.territories) + sum(events.map(armiesMade)));
  if (['deck', 'discards', 'hands'].some((pile) => after[pile] !== before[pile])) {
    assert.equal(
      spelled([...after.deck, ...after.discards, ...hands.flat()]),
      spelled(deckOf(terms.board, terms.settings)),
    );
  }
  for (const { name, armies } of territories) {
    assert.ok(phase === 'move-in' && name === battle.to ? armies === 0 : armies >= 1 && armies <= 1_000_000);
  }
  after.players.forEach((player, seat) => {
    const own = territories.filter(({ owner }) => owner === seat);
    assert.deepEqual(
      [player.territories, player.armies, player.cards],
      [own.length, armiesOn(own), hands[seat].length],
    );
    if (player.status !== 'forfeited') assert.equal(player.status === 'eliminated', own.length === 0);
    if (terms.rights[seat].cheat) assert.equal(player.cards, 0);
  });
  atlasOf(terms.board).members.forEach((places, index) => {
    const owners = [...new Set(places.map((place) => territories[place].owner))];
    assert.equal(after.continents[index].owner, owners.length === 1 ? owners[0] : null);
  });
}

function tryAction({ territories, hands, mover, deck }, random) {
  const name = () => (random.below(20) === 0 ? 'Nowhere' : pick(territories, random).name);
  const amount = random.below(5);
  const inHand = hands[mover].length >= 3 && random.below(4) > 0;
  const source = inHand ? hands[mover] : deck.filter(({ kind }) => kind !== 'wild');
  const chosen = shuffled(range(source.length), random)
    .slice(0, 3)
    .sort((a, b) => a - b)
    .map((index) => source[index]);
  return pick(
    [
      { type: 'place', territory: name(), armies: amount },
      { type: 'attack', from: name(), to: name(), dice: amount },
      { type: 'fortify', from: name(), to: name(), armies: amount },
      { type: 'defend', dice: amount },
      { type: 'move-in', armies: amount },
      // With both wild cards in a hand, one set has two spellings and choices list only the first.
      ...(source.filter(({ kind }) => kind === 'wild').length < 2
        ? [{ type: 'exchange', cards: chosen }]
        : []),
      { type: pick(['end-attack', 'end-move', 'double-all', 'seize', 'double-fronts'], random) },
    ],
    random,
  );
}

function otherSecrets(state, viewer, random) {
  const hidden = shuffled(
    [...state.deck, ...state.hands.filter((_, seat) => seat !== viewer).flat()],
    random,
  );
  const hands = state.hands.map((hand, seat) => (seat === viewer ? hand : hidden.splice(0, hand.length)));
  return { ...state, hands, deck: hidden };
}

gameSuite(risk, {
  conserved,
  tryAction,
  otherSecrets,
  eventKeepsSecrets(event, viewer) {
    if (event.type === 'drew' && event.seat !== viewer) assert.equal(event.card, null);
    if (event.type === 'cards-captured' && event.seat !== viewer && event.loser !== viewer) {
      assert.equal(event.cards, null);
    }
  },
  wishes: (index) => ({ board: MAPS[index % 3], maxTurns: 10, cheaters: index % 7 === 3 ? [1] : [] }),
});

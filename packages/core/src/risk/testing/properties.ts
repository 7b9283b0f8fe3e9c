import assert from 'node:assert/strict';
import { pick, type Random, range, shuffled, sum, type Viewer } from '../../index.ts';
import { assertSameItems, type GameProperties } from '../../testing/invariants/properties.ts';
import {
  atlasOf,
  type Card,
  deckOf,
  drawMission,
  goalOf,
  meetsGoal,
  NOBODY,
  type Holding,
  MOST_ARMIES,
  type RiskAction,
  type RiskEvent,
  type RiskState,
  type RiskTypes,
} from '../index.ts';

function armiesMade(event: RiskEvent): number {
  if (event.type === 'placed' || event.type === 'doubled' || event.type === 'spread') return event.armies;
  if (event.type === 'claimed') return 1;
  if (event.type === 'exchanged') return event.bonus?.armies ?? 0;
  if (event.type === 'thrown') return -event.attackerLoses - event.defenderLoses;
  return event.type === 'fortified' ? -event.lost : 0;
}

const armiesOn = (holdings: readonly Holding[]): number =>
  holdings.reduce((total, { armies }) => total + armies, 0);

const spelled = (cards: readonly Card[]): string =>
  cards
    .map(({ kind, territory }) => `${territory} ${kind}`)
    .sort()
    .join();

/** A game goes on exactly as long as the mover has not met his goal, and nobody is after a seat that is out. */
function goalDecides(state: RiskState): void {
  const { terms, mover, phase, turn, wonBy, players, missions } = state;
  if (turn === 0 || (phase === 'over' && wonBy === undefined)) return;
  const goal = goalOf(state, terms, mover);
  assert.ok(goal);
  assert.equal(meetsGoal(state, terms, mover, goal), wonBy !== undefined);
  missions?.forEach((mission, seat) => {
    if (mission?.kind !== 'rival' || players[seat].status !== 'playing' || (wonBy && seat === mover)) return;
    assert.ok(mission.seat !== seat && players[mission.seat].status === 'playing');
  });
}

function conserved(before: RiskState, after: RiskState, events: readonly RiskEvent[]): void {
  const { territories, terms, hands, deck, discards, phase, battle } = after;
  assert.equal(armiesOn(territories), armiesOn(before.territories) + sum(events.map(armiesMade)));
  if (deck !== before.deck || discards !== before.discards || hands !== before.hands) {
    assert.equal(
      spelled([...deck, ...discards, ...hands.flat()]),
      spelled(deckOf(terms.board, terms.settings)),
    );
  }
  const emptied = phase === 'move-in' ? battle?.to : undefined;
  assert.ok(
    territories.every(({ name, owner, armies }) =>
      name === emptied || owner === NOBODY ? armies === 0 : armies >= 1 && armies <= MOST_ARMIES,
    ),
  );
  after.players.forEach((player, seat) => {
    const own = territories.filter(({ owner }) => owner === seat);
    assertSameItems(
      [player.territories, player.armies, player.cards],
      [own.length, armiesOn(own), hands[seat].length],
    );
    if (player.status !== 'forfeited' && after.turn > 0)
      assert.equal(player.status === 'eliminated', own.length === 0);
    if (terms.rights[seat].cheat) assert.equal(player.cards, 0);
  });
  atlasOf(terms.board).members.forEach((places, index) => {
    const owners = places.map((place) => territories[place].owner);
    const holder = owners.every((owner) => owner === owners[0]) ? owners.at(0) : undefined;
    assert.equal(after.continents[index].owner, holder === NOBODY ? null : (holder ?? null));
  });
  if (terms.settings.goal !== 'world') goalDecides(after);
}

function tryAction({ territories, hands, mover, deck }: RiskState, random: Random): RiskAction {
  const name = (): string => (random.below(20) === 0 ? 'Nowhere' : pick(territories, random).name);
  const amount = random.below(5);
  const inHand = hands[mover].length >= 3 && random.below(4) > 0;
  const source = inHand ? hands[mover] : deck.filter(({ kind }) => kind !== 'wild');
  const chosen = shuffled(range(source.length), random)
    .slice(0, 3)
    .sort((a, b) => a - b)
    .map((index) => source[index]);
  return pick<RiskAction>(
    [
      { type: 'place', territory: name(), armies: amount },
      { type: 'attack', from: name(), to: name(), dice: amount },
      { type: 'fortify', from: name(), to: name(), armies: amount },
      { type: pick(['claim', 'capital'] as const, random), territory: name() },
      { type: 'defend', dice: amount },
      { type: 'move-in', armies: amount },
      // With both wild cards in a hand, one set has two spellings and choices list only the first.
      ...(source.filter(({ kind }) => kind === 'wild').length < 2
        ? [{ type: 'exchange' as const, cards: chosen }]
        : []),
      { type: pick(['end-attack', 'end-move', 'double-all', 'seize', 'double-fronts'] as const, random) },
    ],
    random,
  );
}

function otherSecrets(state: RiskState, viewer: Viewer, random: Random): RiskState {
  const hidden = shuffled(
    [...state.deck, ...state.hands.filter((_, seat) => seat !== viewer).flat()],
    random,
  );
  const hands = state.hands.map((hand, seat) => (seat === viewer ? hand : hidden.splice(0, hand.length)));
  const missions = state.missions?.map((mission, seat) =>
    seat === viewer || state.phase === 'over' ? mission : drawMission(state, state.terms, seat, random),
  );
  return { ...state, hands, deck: hidden, ...(missions && { missions }) };
}

export const riskProperties: GameProperties<RiskTypes> = {
  conserved,
  tryAction,
  otherSecrets,
  eventKeepsSecrets(event, viewer) {
    if (event.type === 'mission-given') assert.equal(event.seat, viewer);
    if (event.type === 'drew' && event.seat !== viewer) assert.equal(event.card, null);
    if (event.type === 'cards-captured' && event.seat !== viewer && event.loser !== viewer) {
      assert.equal(event.cards, null);
    }
  },
};

import { seesSecretsOf, type Viewer } from '../game.ts';
import { type Random, shuffled } from '../random.ts';
import { deckOf, nextSetValue, splitHand } from './cards.ts';
import { atlasOf } from './map/index.ts';
import { drawMission, missionFits } from './missions.ts';
import { actorOf } from './position.ts';
import { NOBODY, type RiskState, type RiskTerms, type RiskView } from './types.ts';

export function view(state: RiskState, viewer: Viewer): RiskView {
  const seen: RiskView = {
    turn: state.turn,
    lastTurn: state.lastTurn,
    mover: state.mover,
    actor: actorOf(state) ?? null,
    phase: state.phase,
    toPlace: state.players[state.mover].toPlace,
    reinforcements: state.reinforcements,
    battle: state.battle,
    throws: state.throws,
    conquered: state.conquered,
    bonusGiven: state.bonusGiven,
    setsExchanged: state.setsExchanged,
    nextSetValue: nextSetValue(state.terms.settings, state.setsExchanged),
    hands: state.hands.map((hand, seat) => (seesSecretsOf(viewer, seat) ? hand : null)),
    players: state.players,
    continents: state.continents,
    territories: state.territories,
  };
  return state.terms.settings.goal === 'world' ? seen : withGoal(seen, state, viewer);
}

/** Apart from `view`, which stays small enough to be inlined. */
function withGoal(seen: RiskView, state: RiskState, viewer: Viewer): RiskView {
  const { capitals, wonBy, phase } = state;
  const missions = state.missions?.map((mission, seat) =>
    phase === 'over' || seesSecretsOf(viewer, seat) ? mission : null,
  );
  return Object.assign(seen, capitals && { capitals }, missions && { missions }, wonBy && { wonBy });
}

function fitsGoal({ capitals, missions, wonBy, phase, turn }: RiskView, terms: RiskTerms): boolean {
  const { board, rights, settings } = terms;
  const seatsFor = (goal: string): number | undefined => (settings.goal === goal ? rights.length : undefined);
  if (capitals?.length !== seatsFor('capitals') || missions?.length !== seatsFor('missions')) return false;
  if (wonBy !== undefined && (wonBy !== settings.goal || phase !== 'over')) return false;
  if (phase === 'capital' && (capitals === undefined || turn > 0)) return false;
  return (
    (capitals ?? []).every((name) => name === null || atlasOf(board).placeOf.has(name)) &&
    (missions ?? []).every((mission) => mission === null || missionFits(mission, terms))
  );
}

/** The rules trust the players' counts: were they wrong, a seat with no territory could be asked to move. */
export function fitsTerms(seen: RiskView, terms: RiskTerms): boolean {
  const { board, rights } = terms;
  const { territories, players, phase, mover, battle } = seen;
  if (territories.length !== board.territories.length || players.length !== rights.length) return false;
  if (phase !== 'over' && players[mover]?.status !== 'playing') return false;
  const isClaiming = territories.some(({ owner }) => owner === NOBODY);
  if ((phase !== 'over' && isClaiming !== (phase === 'claim')) || !fitsGoal(seen, terms)) return false;
  return players.every(({ status, territories: count }, seat) => {
    const mayBeLandless =
      isClaiming || status !== 'playing' || (phase === 'move-in' && seat === battle?.defender);
    return count === territories.filter(({ owner }) => owner === seat).length && (count > 0 || mayBeLandless);
  });
}

/**
 * Deals the cards that the viewer does not see to the hidden hands, the discards and the deck, and draws the hidden missions.
 * A view does not tell in which order the eliminated fell, so they share a place.
 */
export function sample(seen: RiskView, terms: RiskTerms, random: Random): RiskState {
  const known = seen.hands.flatMap((hand) => hand ?? []);
  const deck = shuffled(splitHand(deckOf(terms.board, terms.settings), known).kept, random);
  const hands = seen.hands.map((hand, seat) => hand ?? deck.splice(0, seen.players[seat].cards));
  // If the sets exchanged are more than the cards left, the discards have been shuffled back in.
  const exchanged = 3 * seen.setsExchanged;
  const discards = deck.splice(0, exchanged <= deck.length ? exchanged : 0);
  const { capitals, wonBy, phase } = seen;
  const missions = seen.missions?.map((mission, seat) =>
    phase === 'claim' || phase === 'over' ? mission : (mission ?? drawMission(seen, terms, seat, random)),
  );
  return {
    turn: seen.turn,
    lastTurn: seen.lastTurn,
    mover: seen.mover,
    phase: seen.phase,
    territories: seen.territories,
    continents: seen.continents,
    players: seen.players,
    reinforcements: seen.reinforcements,
    battle: seen.battle,
    throws: seen.throws,
    conquered: seen.conquered,
    bonusGiven: seen.bonusGiven,
    setsExchanged: seen.setsExchanged,
    terms,
    hands,
    deck,
    discards,
    fellAt: seen.players.map(({ status }) => (status === 'eliminated' ? 0 : null)),
    ...(capitals && { capitals }),
    ...(missions && { missions }),
    ...(wonBy && { wonBy }),
  };
}

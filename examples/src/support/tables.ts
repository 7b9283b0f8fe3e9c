import { riskBots } from '@parlor/ai/risk';
import { type Bot, checkSetup, Match, type MatchSetup, termsOf } from '@parlor/core';
import {
  builtInMap,
  risk,
  type RiskState,
  type RiskTypes,
  type Sketch,
  sketchState,
} from '@parlor/core/risk';
import assert from 'node:assert/strict';

/** A game on the world map, under the default settings, between the built-in bots of these names. */
export const setupOf = (bots: readonly string[], seed = 1): MatchSetup<RiskTypes> => ({
  settings: risk.settings.defaults,
  board: builtInMap('world'),
  maxTurns: null,
  seed,
  seats: bots.map((player, seat) => ({
    name: `Player ${seat + 1}`,
    player,
    rights: { person: false, cheat: riskBots.some(({ name, cheats }) => name === player && cheats) },
  })),
});

export function startMatch(setup: MatchSetup<RiskTypes>): Match<RiskTypes> {
  assert.equal(checkSetup(risk, setup), undefined);
  return new Match(risk, setup);
}

export function botFor({ setup, terms }: Match<RiskTypes>, seat: number): Bot<RiskTypes> {
  const kind = riskBots.find(({ name }) => name === setup.seats[seat].player);
  assert.ok(kind);
  return kind.create(terms, seat, {});
}

export const botsFor = (match: Match<RiskTypes>): Bot<RiskTypes>[] =>
  match.setup.seats.map((_, seat) => botFor(match, seat));

/** Lets the bots play for as long as the condition holds and the game lasts. */
export function playWhile(match: Match<RiskTypes>, holds: (view: RiskTypes['view']) => boolean): void {
  const bots = botsFor(match);
  for (let seat = match.actor; seat !== undefined && holds(match.view(seat)); seat = match.actor) {
    assert.equal(match.play(bots[seat].decide(match.view(seat), match.luckOf(seat))), undefined);
  }
}

/** A two-player position on the world map. Player 2 has one army on each territory that is left out. */
export const sketched = (sketch: Sketch): RiskState =>
  sketchState(termsOf(setupOf(['random', 'random'])), sketch);

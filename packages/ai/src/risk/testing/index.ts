import { Match, playOut, Purpose, range, Stream, winnerOf } from '@parlor/core';
import { risk } from '@parlor/core/risk';
import { setupFor } from '@parlor/core/testing';
import { expect } from 'vitest';
import { riskBots } from '../index.ts';

export const LADDER = ['easy', 'medium', 'hard', 'master'];

export const create = (name, terms, seat) => riskBots.find((kind) => kind.name === name).create(terms, seat);

/** A whole game, in which only a seat named `quitter` may make a fault. */
export function play(seats, options, make = create) {
  const cheaters = range(seats.length).filter((seat) => seats[seat] === 'cheater');
  const match = new Match(risk, setupFor(risk, { seats, cheaters, ...options }));
  const bots = seats.map((name, seat) => make(name, match.terms, seat));
  const winner = winnerOf(playOut(match, bots));
  const faults = match.steps.filter((step) => 'fault' in step && seats[step.seat] !== 'quitter');
  expect(faults).toEqual([]);
  return { winner, steps: match.steps };
}

/** Plays seat 0's move with dice that always win, and returns its actions. */
export function move(name, scene) {
  const bot = create(name, scene.state.terms, 0);
  const actions = [];
  while (scene.view.mover === 0 && scene.view.phase !== 'over') {
    const action = bot.decide(
      risk.view(scene.state, risk.actor(scene.state)),
      new Stream(1, Purpose.decision),
    );
    const dice = action.type === 'attack' ? action.dice : (scene.view.battle?.dice ?? 0);
    scene.play(action, [...range(dice).fill(6), 1, 1]);
    actions.push(action);
  }
  return actions;
}

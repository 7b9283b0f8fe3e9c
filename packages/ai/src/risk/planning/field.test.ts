import { Match, playOut, range } from '@parlor/core';
import { battleOdds, incomeOf, risk } from '@parlor/core/risk';
import { gridMap } from '@parlor/core/risk/testing';
import { setupFor } from '@parlor/core/testing';
import { expect, test } from 'vitest';
import { hard } from '../ladder.ts';
import { lossAgainst } from './battles.ts';
import { Field } from './field.ts';

test.each([1, 2, 3])('a field changed step by step agrees with the referee in game %i', (seed) => {
  const match = new Match(risk, setupFor(risk, { seats: 4, seed, board: gridMap(4, 4) }));
  const field = new Field(match.terms).load(match.view('public'));
  match.listen(() => {
    const view = match.view('public');
    view.territories.forEach(({ owner, armies }, place) => {
      field.add(place, armies - field.armies[place]);
      if (owner !== field.owner[place]) field.transfer(place, owner);
    });
    field.setsExchanged = view.setsExchanged;
    const seats = range(4).filter((seat) => view.players[seat].status === 'playing');
    expect(
      [
        field.setValue,
        ...seats.map((seat) => [field.lands[seat], field.troops[seat], field.income(seat)]),
      ].join(),
    ).toBe(
      [
        view.nextSetValue,
        ...seats.map((seat) => [
          view.players[seat].territories,
          view.players[seat].armies,
          incomeOf(view, match.terms, seat).armies,
        ]),
      ].join(),
    );
  });
  playOut(
    match,
    range(4).map((seat) => hard.create(match.terms, seat)),
  );
});

test.each([1, 7])('a field that follows each %i steps of a game is as one loaded afresh', (stride) => {
  const match = new Match(risk, setupFor(risk, { seats: 3, board: gridMap(4, 4) }));
  const [follower, fresh] = [new Field(match.terms), new Field(match.terms)];
  const told = ({ owner, armies, troops, troopsIn, bonus, cards, playing }) =>
    [owner, armies, troops, troopsIn, bonus, cards, playing].join(' ');
  match.listen(() => {
    const view = match.view('public');
    // A bot follows within its own attack, and loads for each other decision.
    if (view.phase !== 'attack') follower.load(view);
    else if (match.stepCount % stride === 0) expect(told(follower.follow(view))).toBe(told(fresh.load(view)));
  });
  playOut(
    match,
    range(3).map((seat) => hard.create(match.terms, seat)),
  );
});

test.each([1, 2, 3, 10, 50])('the loss against %i defenders is close to the exact average', (defenders) => {
  expect(Math.abs(lossAgainst(defenders) - (200 - battleOdds(200, defenders).attackersLeft))).toBeLessThan(
    0.1,
  );
});

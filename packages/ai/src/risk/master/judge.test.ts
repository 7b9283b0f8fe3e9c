import { fraction, Purpose, range, Stream, sum } from '@parlor/core';
import { cards, gridMap, Scene } from '@parlor/core/risk/testing';
import { expect, test } from 'vitest';
import { Field } from '../planning/field.ts';
import { FEATURES, Features } from './features.ts';
import { Hunts } from './hunts.ts';
import { Judge } from './judge.ts';
import { bankFor, Network, OFFSET, packed, unpacked, WEIGHT_COUNT, WIDTH } from './network.ts';

function fieldOf(sketch, options = { board: gridMap(4, 4) }) {
  const scene = new Scene({ phase: 'reinforce', toPlace: 3, ...sketch }, options);
  return new Field(scene.state.terms).load(scene.view);
}

const row = (number, armies) => Object.fromEntries([...'ABCD'].map((column) => [column + number, armies]));
const ROWS = [row(1, 3), row(2, 4), row(3, 5), row(4, 6)];

test.each([2, 3, 6])('the kernel agrees with plain sums, for %i seats', (seats) => {
  const luck = new Stream(seats, Purpose.sample);
  const draw = (length) => Float32Array.from({ length }, () => 0.4 * (fraction(luck) - 0.5));
  const [weights, inputs] = [unpacked(packed(draw(WEIGHT_COUNT))), draw(seats * FEATURES)];
  const start = bankFor({ playersLeft: seats, hasQuests: seats === 3 });
  const bank = weights.subarray(start);
  const layer = (values, offset, width) =>
    range(width).map((unit) =>
      Math.max(0, sum([...values, 1].map((value, index) => value * bank[offset + index * width + unit]))),
    );
  const firsts = range(seats).map((seat) =>
    layer(inputs.subarray(seat * FEATURES, (seat + 1) * FEATURES), 0, WIDTH.first),
  );
  const powers = firsts.map((own) => {
    const others = own.map((value, unit) => (sum(firsts.map((first) => first[unit])) - value) / (seats - 1));
    const second = layer([...own, ...others], OFFSET.second, WIDTH.second);
    return Math.exp(sum(second.map((value, unit) => value * bank[OFFSET.last + unit])));
  });
  const network = new Network(weights);
  network.inputs.set(inputs);
  const chances = network.run(start, seats);
  powers.forEach((power, seat) => expect(chances[seat]).toBeCloseTo(power / sum(powers), 5));
});

test.each([2, 4])('the features of %i seats fill their rows exactly', (seats) => {
  const field = fieldOf({ armies: ROWS.slice(0, seats) });
  const rows = new Float32Array(seats * FEATURES + 1).fill(NaN);
  new Features(field).write(field, { sets: new Float64Array(seats), skills: new Float64Array(seats) }, rows);
  expect(rows.findIndex((value) => !Number.isFinite(value))).toBe(seats * FEATURES);
});

test('chances sum to 1, and go by the order of play and not by the numbers of the seats', () => {
  const field = fieldOf({ armies: ROWS });
  const turned = fieldOf({ armies: [ROWS[3], ...ROWS.slice(0, 3)] });
  turned.mover = 1;
  const chances = new Judge(field).chances(field);
  expect(sum(chances)).toBeCloseTo(1);
  expect(new Judge(turned).chances(turned)).toEqual([chances[3], ...chances.slice(0, 3)]);
});

test('more armies and more cards each raise the chance to win', () => {
  const chanceWith = (own, hand = []) => {
    const field = fieldOf({ armies: [own, row(2, 8), row(3, 8), row(4, 8)], hands: [hand] });
    return new Judge(field).chances(field)[0];
  };
  expect(chanceWith(row(1, 12))).toBeGreaterThan(chanceWith(row(1, 8)));
  expect(chanceWith(row(1, 8), cards('A1 B1 C1 D1'))).toBeGreaterThan(chanceWith(row(1, 8)));
});

test('a kill needs more armies when the prey has land behind a third player', () => {
  const shortfallOf = (hideout) => {
    const field = fieldOf({ armies: [{ A1: 9 }, { B1: 2, [hideout]: 1 }, { ...row(3, 9), ...row(4, 9) }] });
    const hunts = new Hunts(field.size, field.seats);
    hunts.survey(field);
    hunts.setOut(field, 0, 40);
    return hunts.shortfall(field, 1, 2);
  };
  expect(shortfallOf('C1')).toBeLessThan(0);
  expect(shortfallOf('A4')).toBeGreaterThan(3);
});

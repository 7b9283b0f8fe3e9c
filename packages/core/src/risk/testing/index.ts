import assert from 'node:assert/strict';
import { givenDice, range, termsOf } from '../../index.ts';
import { setupFor, type SetupOptions } from '../../testing/setups.ts';
import { type Card, risk, type RiskMap, type RiskTypes, type Sketch, sketchState } from '../index.ts';

/** Rows of territories named A1, B1, …, each bordering those beside, above and below it. A row is a continent. */
export function gridMap(columns: number, rows: number): RiskMap {
  const name = (x, y) => `${String.fromCharCode(65 + x)}${y + 1}`;
  const isOn = ([x, y]) => x >= 0 && y >= 0 && x < columns && y < rows;
  return {
    name: 'grid',
    continents: range(rows).map((y) => ({ name: `Row ${y + 1}`, value: y + 2 })),
    territories: range(rows).flatMap((y) =>
      range(columns).map((x) => ({
        name: name(x, y),
        continent: `Row ${y + 1}`,
        neighbours: [
          [x - 1, y],
          [x + 1, y],
          [x, y - 1],
          [x, y + 1],
        ]
          .filter(isOn)
          .map(([a, b]) => name(a, b)),
      })),
    ),
  };
}

/** The map with these borders, such as `A1>B1`, made one-way. */
export const withOneWay = (map: RiskMap, ...borders: string[]): RiskMap => ({
  ...map,
  territories: map.territories.map((territory) => {
    const oneWayFrom = territory.neighbours.filter((other) => borders.includes(`${other}>${territory.name}`));
    return oneWayFrom.length > 0 ? { ...territory, oneWayFrom } : territory;
  }),
});

/** On the 3×3 grid, column A's cards are infantry, B's cavalry and C's artillery. `*` is a wild card. */
export const cards = (names: string): Card[] =>
  names
    .split(' ')
    .map((name) =>
      name === '*'
        ? { kind: 'wild', territory: null }
        : { kind: { A: 'infantry', B: 'cavalry', C: 'artillery' }[name[0]], territory: name },
    );

/** A sketched position, by default on the 3×3 grid, that a test plays on. */
export class Scene {
  state;
  events = [];

  constructor(
    sketch: Sketch,
    { persons = [], ...options }: SetupOptions<RiskTypes> & { persons?: number[] } = {},
  ) {
    const setup = setupFor(risk, {
      board: gridMap(3, 3),
      seats: Math.max(2, sketch.armies.length),
      ...options,
    });
    const rights = setup.seats.map(({ rights }, seat) => ({ ...rights, person: persons.includes(seat) }));
    this.state = sketchState({ ...termsOf(setup), rights }, sketch);
  }

  get view() {
    return risk.view(this.state, 'host');
  }

  check(action) {
    return risk.check(this.state, action);
  }

  play(action, dice: number[] = []) {
    assert.equal(this.check(action), undefined);
    this.state = risk.apply(this.state, action, givenDice(dice), (event) => this.events.push(event));
    return this;
  }

  forfeit(dice: number[] = []) {
    this.state = risk.fault(this.state, givenDice(dice), (event) => this.events.push(event));
    return this;
  }

  /** Takes a territory that has one army. */
  conquer(from: string, to: string, dice = 1) {
    return this.play({ type: 'attack', from, to, dice }, [...range(dice).fill(6), 1]);
  }

  at(name: string) {
    const { owner, armies } = this.state.territories.find((holding) => holding.name === name);
    return [owner, armies];
  }

  last(type: string) {
    return this.events.findLast((event) => event.type === type);
  }
}

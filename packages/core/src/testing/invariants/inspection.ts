// The checks that cost many times what an action does.
import assert from 'node:assert/strict';
import {
  anyAction,
  type Choice,
  type Game,
  type GameTypes,
  pick,
  type Random,
  SeededChance,
  type Terms,
  type Viewer,
} from '../../index.ts';
import type { GameProperties } from './properties.ts';

const TRIED_ACTIONS = 8;
const STEPS_FROM_SAMPLE = 3;

export const viaJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const entriesOf = (value: unknown): [string, unknown][] => (isObject(value) ? Object.entries(value) : []);
const spelled = (action: unknown): string => JSON.stringify(entriesOf(action).sort());

export function deepFreeze(value: unknown): void {
  if (isObject(value) && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
}

function isListed<T extends GameTypes>(
  game: Game<T>,
  choices: readonly Choice<T['action']>[],
  action: T['action'],
): boolean {
  const wanted = spelled(action);
  const amounts = entriesOf(action).flatMap(([, value]) => (typeof value === 'number' ? [value] : []));
  return choices.some(({ action: listed, range }) =>
    range === undefined
      ? spelled(listed) === wanted
      : amounts.some(
          (amount) =>
            amount >= range[0] && amount <= range[1] && spelled(game.withAmount?.(listed, amount)) === wanted,
        ),
  );
}

/** The rules allow what the choices list, and nothing else. */
export function inspectChoices<T extends GameTypes>(
  game: Game<T>,
  properties: GameProperties<T>,
  state: T['state'],
  choices: readonly Choice<T['action']>[],
  random: Random,
): void {
  for (const { action, range } of choices) {
    assert.equal(game.check(state, action), undefined, `refused ${spelled(action)}`);
    assert.deepEqual(game.action.parse(viaJson(action)), action);
    if (range === undefined) continue;
    assert.ok(game.withAmount);
    assert.deepEqual(game.withAmount(action, range[1]), action);
    assert.equal(game.check(state, game.withAmount(action, range[0])), undefined);
    assert.ok(game.check(state, game.withAmount(action, range[0] - 1)));
    assert.ok(game.check(state, game.withAmount(action, range[1] + 1)));
  }
  for (let attempt = 0; attempt < TRIED_ACTIONS; attempt++) {
    const action = properties.tryAction(state, random);
    const refusal = game.check(state, action);
    assert.equal(refusal === undefined, isListed(game, choices, action), `${spelled(action)}: ${refusal}`);
  }
}

/** The state and its views survive JSON, and no view changes with what its viewer may not know. */
export function inspectViews<T extends GameTypes>(
  game: Game<T>,
  properties: GameProperties<T>,
  state: T['state'],
  viewers: readonly Viewer[],
  random: Random,
): void {
  assert.deepEqual(viaJson(state), state);
  for (const viewer of viewers) {
    const view = game.view(state, viewer);
    assert.deepEqual(viaJson(view), view);
    assert.deepEqual(game.view(properties.otherSecrets?.(state, viewer, random) ?? state, viewer), view);
  }
}

/** A sample gives its view back, whoever the viewer, and play goes on from it by the rules. */
export function inspectSamples<T extends GameTypes>(
  game: Game<T>,
  properties: GameProperties<T>,
  state: T['state'],
  terms: Terms<T>,
  viewers: readonly Viewer[],
  random: Random,
): void {
  if (game.sample === undefined) return;
  const viewer = pick<Viewer>([...viewers, 'host'], random);
  const view = game.view(state, viewer);
  let sampled = game.sample(game.viewSchema.parse(viaJson(view)), terms, random);
  assert.deepEqual(game.view(sampled, viewer), view);
  assert.equal(game.actor(sampled), game.actor(state));
  if (game.actor(state) === undefined) {
    const winners = (ended: T['state']): boolean[] => game.outcome(ended).places.map((place) => place === 1);
    assert.deepEqual(winners(sampled), winners(state));
  }
  const chance = new SeededChance(random.below(1000));
  for (let step = 0; step < STEPS_FROM_SAMPLE; step++) {
    const seat = game.actor(sampled);
    if (seat === undefined) return;
    const action = anyAction(game, game.choices(game.view(sampled, seat), terms), random);
    assert.equal(game.check(sampled, action), undefined, `a sample refused ${spelled(action)}`);
    const events: T['event'][] = [];
    const after = game.apply(sampled, action, chance, (event) => events.push(event));
    properties.conserved(sampled, after, events);
    sampled = after;
  }
}

/** What outside bots are sent is what the published schemas say. */
export function inspectForms<T extends GameTypes>(
  game: Game<T>,
  state: T['state'],
  events: readonly T['event'][],
): void {
  const view = game.view(state, 'host');
  assert.deepEqual(game.viewSchema.parse(view), view);
  for (const event of events) assert.deepEqual(game.eventSchema.parse(viaJson(event)), event);
}

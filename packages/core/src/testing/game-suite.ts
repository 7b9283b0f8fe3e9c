import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import {
  anyAction,
  type Choice,
  type Game,
  type GameTypes,
  Match,
  type MatchSetup,
  placesBy,
  Purpose,
  type Random,
  range,
  SeededChance,
  type Step,
  Stream,
  termsOf,
  type Viewer,
} from '../index.ts';
import { everySetting, setupFor, type SetupWishes } from './setups.ts';

/** What the shared suite must be told about one game. */
export interface GameProperties<T extends GameTypes> {
  /** Asserts what holds across any step: nothing is made or lost that should be conserved. */
  readonly conserved: (before: T['state'], after: T['state'], events: readonly T['event'][]) => void;
  /** A well-formed action that may or may not be legal, in the form in which choices spell it. */
  readonly tryAction: (state: T['state'], random: Random) => T['action'];
  /** The state with all that the viewer may not know changed. Left out by games with no secrets. */
  readonly otherSecrets?: (state: T['state'], viewer: Viewer, random: Random) => T['state'];
  /** Asserts that an event, as the viewer sees it, tells no secret. */
  readonly eventKeepsSecrets?: (event: T['event'], viewer: Viewer) => void;
  /** Changes to the nth set-up, such as a small map or a turn limit that keeps the suite quick. */
  readonly wishes?: (index: number) => SetupWishes<T>;
}

const MOST_STEPS = 200_000;
const LEAST_GAMES = 24;
const viaJson = (value) => JSON.parse(JSON.stringify(value));
const spelled = (action) => JSON.stringify(Object.entries(action).sort());

function deepFreeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

function isListed<T extends GameTypes>(game: Game<T>, choices: readonly Choice<T['action']>[], action) {
  const wanted = spelled(action);
  const amounts = Object.values(action).filter(Number.isInteger);
  return choices.some((choice) =>
    choice.range === undefined
      ? spelled(choice.action) === wanted
      : amounts.some(
          (amount) =>
            amount >= choice.range[0] &&
            amount <= choice.range[1] &&
            spelled(game.withAmount(choice.action, amount)) === wanted,
        ),
  );
}

function checkChoices<T extends GameTypes>(
  game: Game<T>,
  properties: GameProperties<T>,
  state,
  choices,
  random,
) {
  for (const { action, range: amounts } of choices) {
    assert.equal(game.check(state, action), undefined, `refused ${spelled(action)}`);
    assert.deepEqual(game.action.parse(viaJson(action)), action);
    if (amounts === undefined) continue;
    assert.deepEqual(game.withAmount(action, amounts[1]), action);
    assert.equal(game.check(state, game.withAmount(action, amounts[0])), undefined);
    assert.ok(game.check(state, game.withAmount(action, amounts[0] - 1)));
    assert.ok(game.check(state, game.withAmount(action, amounts[1] + 1)));
  }
  for (let attempt = 0; attempt < 8; attempt++) {
    const action = properties.tryAction(state, random);
    const refusal = game.check(state, action);
    assert.equal(refusal === undefined, isListed(game, choices, action), `${spelled(action)}: ${refusal}`);
  }
}

/** Plays random actions straight on the rules, and checks each property on the way. */
function playChecked<T extends GameTypes>(
  game: Game<T>,
  properties: GameProperties<T>,
  setup: MatchSetup<T>,
  forfeitAt?: number,
) {
  const terms = termsOf(setup);
  const chance = new SeededChance(setup.seed);
  const random = new Stream(setup.seed, Purpose.decision);
  const viewers: Viewer[] = ['public', ...range(setup.seats.length)];
  const steps: Step<T>[] = [];
  let state = deepFreeze(game.setup(terms, chance));
  for (let seat = game.actor(state); seat !== undefined; seat = game.actor(state)) {
    assert.ok(steps.length < MOST_STEPS, 'the game does not end');
    assert.ok(
      forfeitAt === undefined || steps[forfeitAt]?.seat !== seat,
      'a seat that forfeited decides again',
    );
    const choices = game.choices(game.view(state, seat), terms);
    assert.ok(choices.length > 0, 'the actor has no choice');
    // Thorough checks thin out as a game goes on, so that long games stay quick.
    if (random.below(4 + (steps.length >> 3)) < 2) {
      checkChoices(game, properties, state, choices, random);
      assert.deepEqual(viaJson(state), state);
      for (const viewer of viewers) {
        const view = game.view(state, viewer);
        assert.deepEqual(viaJson(view), view);
        assert.deepEqual(game.view(properties.otherSecrets?.(state, viewer, random) ?? state, viewer), view);
      }
    }
    const events: T['event'][] = [];
    const emit = (event) => events.push(event);
    const step =
      steps.length === forfeitAt
        ? { seat, fault: 'test' }
        : { seat, action: anyAction(game, choices, random) };
    const after =
      'action' in step ? game.apply(state, step.action, chance, emit) : game.fault(state, chance, emit);
    properties.conserved(state, deepFreeze(after), events);
    assert.deepEqual(viaJson(events), events);
    for (const event of events) {
      for (const viewer of viewers) {
        const seen = game.viewEvent(event, viewer);
        if (seen !== undefined) properties.eventKeepsSecrets?.(seen, viewer);
      }
    }
    steps.push(step);
    state = after;
  }
  return { steps, outcome: game.outcome(state), view: game.view(state, 'host') };
}

/** The properties that every game has under every setting. */
export function gameSuite<T extends GameTypes>(game: Game<T>, properties: GameProperties<T>) {
  const settings = everySetting(game);
  const [least, most] = game.seats;
  const setups = range(Math.max(LEAST_GAMES, settings.length)).map((index) =>
    setupFor(game, {
      set: settings[index % settings.length],
      seats: least + (index % (most - least + 1)),
      seed: index + 1,
      ...properties.wishes?.(index),
    }),
  );

  function expectSameReplay(setup: MatchSetup<T>, played: ReturnType<typeof playChecked<T>>) {
    const match = new Match(game, viaJson(setup));
    for (const step of viaJson(played.steps)) assert.equal(match.retake(step), undefined);
    expect(match.outcome).toEqual(played.outcome);
    expect(match.view('host')).toEqual(played.view);
  }

  describe(`${game.title}: the shared properties`, () => {
    test(`${setups.length} games over every setting end, conserve, keep secrets and replay`, () => {
      for (const setup of setups) {
        const played = playChecked(game, properties, setup);
        const { places, scores } = played.outcome;
        expect(scores).toHaveLength(setup.seats.length);
        expect(placesBy(places.map((place) => -place))).toEqual(places);
        expectSameReplay(setup, played);
      }
    });

    test('a seat that forfeits comes last, and the game still ends and replays', () => {
      for (const [index, setup] of setups.slice(0, LEAST_GAMES).entries()) {
        const length = playChecked(game, properties, setup).steps.length;
        const forfeitAt = Math.floor((length * index) / LEAST_GAMES);
        const played = playChecked(game, properties, setup, forfeitAt);
        expect(played.outcome.places[played.steps[forfeitAt].seat]).toBe(setup.seats.length);
        expectSameReplay(setup, played);
      }
    });

    test('the settings and the board are read back from JSON, and the rules are explained', () => {
      for (const { settings: values, board } of setups) {
        expect(game.settings.schema.parse(viaJson(values))).toEqual(values);
        expect(game.board.parse(viaJson(board))).toEqual(board);
        expect(game.explain(values).join(' ')).not.toMatch(/^$|undefined|NaN|null/);
      }
    });
  });
}

import assert from 'node:assert/strict';
import {
  anyAction,
  type Game,
  type GameTypes,
  Match,
  type MatchSetup,
  placesBy,
  Purpose,
  range,
  resignation,
  SeededChance,
  type Step,
  Stream,
  termsOf,
  type Viewer,
} from '../../index.ts';
import {
  deepFreeze,
  inspectChoices,
  inspectForms,
  inspectSamples,
  inspectViews,
  viaJson,
} from './inspection.ts';
import { assertSameItems, type GameProperties } from './properties.ts';

const MOST_STEPS = 200_000;

interface Trial {
  /** Adds the costly checks, and freezes every state. */
  readonly inspect: boolean;
  /** The step at which the actor forfeits, if the game lasts so long. */
  readonly forfeitAt?: number;
  /** Makes that a resignation, by the seat so many places after the actor, or by the actor if that one is out. */
  readonly resignAhead?: number;
}

interface Played<T extends GameTypes> {
  readonly steps: readonly Step<T>[];
  readonly state: T['state'];
}

function play<T extends GameTypes>(
  game: Game<T>,
  properties: GameProperties<T>,
  setup: MatchSetup<T>,
  { inspect, forfeitAt, resignAhead }: Trial,
): Played<T> {
  const terms = termsOf(setup);
  const chance = new SeededChance(setup.seed);
  const random = new Stream(setup.seed, Purpose.decision);
  const viewers: Viewer[] = ['public', ...range(setup.seats.length)];
  const steps: Step<T>[] = [];
  let state = game.setup(terms, chance);
  for (let seat = game.actor(state); seat !== undefined; seat = game.actor(state)) {
    assert.ok(steps.length < MOST_STEPS, 'the game does not end');
    assert.ok(forfeitAt === undefined || steps.at(forfeitAt)?.seat !== seat, 'a seat that forfeited decides');
    if (inspect) deepFreeze(state);
    const choices = game.choices(game.view(state, seat), terms);
    assert.ok(choices.length > 0, 'the actor has no choice');
    // These thin out as a game goes on, so that long games stay quick.
    if (inspect && random.below(4 + (steps.length >> 3)) < 2) {
      inspectChoices(game, properties, state, choices, random);
      inspectViews(game, properties, state, viewers, random);
      inspectSamples(game, properties, state, terms, viewers, random);
    }
    const events: T['event'][] = [];
    const emit = (event: T['event']): number => events.push(event);
    let step: Step<T>;
    let after: T['state'];
    if (steps.length !== forfeitAt) {
      step = { seat, action: anyAction(game, choices, random) };
      after = game.apply(state, step.action, chance, emit);
    } else if (resignAhead === undefined) {
      step = { seat, fault: 'test' };
      after = game.fault(state, chance, emit);
    } else {
      const other = (seat + resignAhead) % setup.seats.length;
      step = resignation(game.isOut?.(state, other) ? seat : other);
      assert.ok(game.resign, 'only the actor can resign');
      after = game.resign(state, step.seat, chance, emit);
      assert.ok(setup.seats.length > 2 || game.actor(after) === undefined, 'one player plays on alone');
    }
    properties.conserved(state, after, events);
    if (inspect) inspectForms(game, after, events);
    for (const event of events) {
      for (const viewer of viewers) {
        const seen = game.viewEvent(event, viewer);
        if (seen !== undefined) properties.eventKeepsSecrets?.(seen, viewer);
      }
    }
    steps.push(step);
    state = after;
  }
  if (inspect) inspectSamples(game, properties, state, terms, viewers, random);
  return { steps, state };
}

/** The set-up and the steps as a record gives them back. */
function reread<T extends GameTypes>(
  game: Game<T>,
  setup: MatchSetup<T>,
  steps: readonly Step<T>[],
): { setup: MatchSetup<T>; steps: readonly Step<T>[] } {
  return {
    setup: {
      ...setup,
      settings: game.settings.schema.parse(viaJson(setup.settings)),
      board: game.board.parse(viaJson(setup.board)),
    },
    steps: steps.map((step) =>
      'action' in step ? { seat: step.seat, action: game.action.parse(viaJson(step.action)) } : step,
    ),
  };
}

/**
 * Plays random actions straight on the rules, and checks the game's properties after each. Then the referee
 * must allow the same steps and come to the same end. Returns how many steps there were.
 */
export function playChecked<T extends GameTypes>(
  game: Game<T>,
  properties: GameProperties<T>,
  setup: MatchSetup<T>,
  trial: Trial,
): number {
  const { steps, state } = play(game, properties, setup, trial);
  const outcome = game.outcome(state);
  const { places, scores } = outcome;
  assert.equal(scores.length, setup.seats.length);
  assertSameItems(placesBy(places.map((place) => -place)), places);

  const record = trial.inspect ? reread(game, setup, steps) : { setup, steps };
  const match = new Match(game, record.setup, { keepSteps: false });
  for (const step of record.steps) assert.equal(match.retake(step), undefined);
  for (const { seat } of match.forfeits) assert.equal(places[seat], places.length, 'a forfeit is not last');
  assert.equal(
    JSON.stringify([match.outcome, match.view('host')]),
    JSON.stringify([outcome, game.view(state, 'host')]),
  );
  return steps.length;
}

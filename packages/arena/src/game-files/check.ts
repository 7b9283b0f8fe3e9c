import {
  changedSettings,
  grouped,
  nearestName,
  parseSettings,
  pick,
  Purpose,
  range,
  type Seat,
  seedAt,
  type SettingValues,
  Stream,
} from '@parlor/core';
import { required } from '../options.ts';
import { checkName, drawsInWords } from './definition.ts';
import { type Draw, fileChance } from './file-chance.ts';
import type { FileChance, GameCode } from './game-file.ts';
import { MOST_STEPS } from './game.ts';
import { AuthorMistake, described, type Member, mistakeIn } from './mistake.ts';
import { evaluate } from './module.ts';
import { FileRules, MEMBERS } from './rules.ts';
import { isObject, sameJson } from './values.ts';
import { BOT_SECONDS, EndlessLoop, endsWithin } from './watchdog.ts';

/** Of the states' JSON. A game whose state grows with every step is cut off by this, long before its last step. */
const MOST_TEXT_IN_A_GAME = 50_000_000;
/** With no number of games given, the check ends with the first of these. */
const USUAL = { games: 500, steps: 40_000, text: 20_000_000 };
const GAMES_A_BOT = 4;
const LABELS_A_STEP = 20;
const SLICE_MS = 200;
const HANG_SECONDS = BOT_SECONDS + 2;

export interface CheckOptions {
  readonly games?: number;
  /** As for `--set`. Without any, each setting takes its values in turn. */
  readonly set?: readonly string[];
  readonly seed: number;
}

export interface CheckedStep {
  readonly seat: Seat;
  readonly action: unknown;
  /** In words: "threw 3 4". */
  readonly luck: string;
}

/** A mistake, and the shortest way to it that was found. */
export interface Fault {
  readonly message: string;
  readonly seats: number;
  /** Those that differ from their defaults, as for `--set`. */
  readonly settings: readonly string[];
  readonly steps: readonly CheckedStep[];
  /** The last that was sound. Null if the set-up failed. */
  readonly state: unknown;
}

export interface CheckReport {
  readonly games: number;
  readonly steps: number;
  readonly faults: readonly Fault[];
  /** What is allowed, but perhaps not meant. */
  readonly notes: readonly string[];
}

interface Trial {
  readonly seats: number;
  readonly settings: SettingValues;
  readonly seed: number;
  /** One of the file's bots. It takes every other decision, and `random` the rest. */
  readonly bot?: string;
}

const viaJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** One game at random, in which all that a table, a thread or a record would rely on is tried at each step. */
class CheckedGame {
  readonly steps: { seat: Seat; action: unknown; draws: Draw[] }[] = [];
  state: unknown = null;
  text = 0;
  endless = false;
  private started = false;
  private readonly luck: Stream;

  constructor(
    private readonly rules: FileRules,
    readonly trial: Trial,
  ) {
    this.luck = new Stream(trial.seed, Purpose.decision);
  }

  /** Returns whether the game goes on. */
  advance(): boolean {
    const { rules, state, steps, luck } = this;
    const { seats, settings, bot } = this.trial;
    if (!this.started) {
      this.state = this.repeatable('setup', [], (chance) => rules.setup(seats, settings, chance));
      return (this.started = true);
    }
    const seat = rules.actor(state, seats);
    for (const viewer of rules.hasSecrets ? [null, ...range(seats)] : [null])
      rules.text('show', rules.checked('view', rules.view(state, viewer)));
    if (seat === undefined) {
      rules.scores(state, seats);
      return false;
    }
    this.checkLength();
    const view = rules.checked('view', rules.view(state, seat));
    const choices = this.repeatable('choices', [], (_, copy) => [...rules.choices(copy(view))]);
    for (const choice of choices.slice(0, LABELS_A_STEP)) rules.text('label', choice);
    const byBot = bot !== undefined && luck.below(2) === 0;
    const action = byBot ? rules.decide(bot, view, fileChance(luck)) : pick(choices, luck);
    const step = { seat, action, draws: [] };
    if (rules.hasSecrets && rules.canSample) this.checkSample(view, seat, action);
    steps.push(step);
    rules.text('label', action);
    this.state = this.repeatable('apply', step.draws, (chance, copy) =>
      rules.apply(copy(state), copy(action), chance),
    );
    return true;
  }

  /** Makes a call twice with the same luck, the second time on copies that have been through JSON. */
  private repeatable<Value>(
    member: string,
    draws: Draw[],
    call: (chance: FileChance, copy: (value: unknown) => unknown) => Value,
  ): Value {
    const { rules, trial, steps } = this;
    const luck = (): Stream => new Stream(trial.seed, Purpose.turn, 0, steps.length);
    const first = rules.checked(
      member,
      call(fileChance(luck(), draws), (value) => value),
    );
    const second = call(fileChance(luck()), viaJson);
    if (sameJson(first, second)) return first;
    throw rules.mistake(
      member,
      `gave two results for the same input and luck: ${described(first)}, then ${described(second)}. Take luck from chance alone, keep all that changes in the state, and compare objects by their fields.`,
    );
  }

  private checkSample(view: unknown, seat: Seat, action: unknown): void {
    const { rules } = this;
    const state = this.repeatable('sample', [], (chance, copy) => rules.sample(copy(view), chance));
    const again = rules.view(state, seat);
    if (!sameJson(again, view)) {
      const what = `does not give its view back: seat ${seat} saw ${described(view)}, and sees ${described(again)} in the sample.`;
      throw rules.mistake('sample', what);
    }
    if (rules.actor(state, this.trial.seats) !== seat)
      throw rules.mistake('sample', `gave a state in which it is not the turn of seat ${seat}.`);
    rules.apply(state, action, fileChance(this.luck));
  }

  private checkLength(): void {
    const { length } = this.steps;
    this.text += JSON.stringify(this.state).length;
    this.endless = length >= MOST_STEPS || this.text > MOST_TEXT_IN_A_GAME;
    if (!this.endless) return;
    const what = `still gave a seat after ${grouped(length)} steps, so the game seems never to end. It must give undefined once the game is over.`;
    throw this.rules.mistake('actor', what);
  }
}

/** The file's bots get a few games each, after the first ones at random. */
function trialsOf(rules: FileRules, { set = [], seed }: CheckOptions): (index: number) => Trial {
  const { fields } = rules.settings;
  const varied = fields.flatMap(({ key, offered }) => offered.slice(1).map((value) => [`${key}=${value}`]));
  // The defaults are what most will play, so they get every other game.
  const choices = set.length > 0 || varied.length === 0 ? [set] : varied.flatMap((one) => [[], one]);
  const settings = choices.map((assignments) => required(parseSettings(rules.settings, assignments)));
  const [least, most] = rules.seats;
  return (index) => ({
    // Each round of the settings starts at another number of seats.
    seats: least + (((index % settings.length) + Math.floor(index / settings.length)) % (most - least + 1)),
    settings: settings[index % settings.length],
    seed: seedAt(seed, 0, index),
    bot: index % 3 === 2 ? rules.botNames.at(Math.floor(index / 3 / GAMES_A_BOT)) : undefined,
  });
}

function notesOn(game: unknown, rules: FileRules): string[] {
  const keys = isObject(game) ? Object.keys(game) : [];
  const absent = MEMBERS.filter((member) => !keys.includes(member));
  const notes = keys.flatMap((key) => {
    const meant = MEMBERS.includes(key) ? undefined : nearestName(key, absent);
    return meant ? rules.mistake(key, `means nothing to Parlor. Did you mean ${meant}?`).message : [];
  });
  if (keys.includes('sample') && !rules.hasSecrets)
    notes.push(rules.mistake('sample', 'is not used: without view, nothing is secret.').message);
  if (!rules.canSample)
    notes.push(rules.mistake('view', 'has no sample beside it, so there is no search bot.').message);
  return notes;
}

/** Plays a game file at random, and finds its faults. One that keeps it from loading is thrown. */
export function checkGame(code: GameCode, options: CheckOptions): CheckReport {
  const { exported, origin } = evaluate(code);
  let running: Member = [];
  const rules = new FileRules(exported, origin, (member) => (running = member));
  checkName(rules);
  const trialAt = trialsOf(rules, options);
  const faults = new Map<string, Fault>();
  const total = { games: 0, steps: 0, text: 0 };
  let game = new CheckedGame(rules, trialAt(0));
  let done = false;

  function endGame(mistake?: AuthorMistake): void {
    const { trial, steps, state } = game;
    // The same line's mistake comes up again and again, with other values.
    const kind = mistake?.message.slice(origin.path.length).split(' ').slice(0, 3).join(' ') ?? '';
    if (mistake && steps.length < (faults.get(kind)?.steps.length ?? Infinity)) {
      faults.set(kind, {
        message: mistake.message,
        seats: trial.seats,
        settings: changedSettings(rules.settings, trial.settings),
        steps: steps.map(({ seat, action, draws }) => ({ seat, action, luck: drawsInWords(draws) })),
        state,
      });
    }
    total.games++;
    total.steps += steps.length;
    total.text += game.text;
    const enough = total.games >= USUAL.games || total.steps >= USUAL.steps || total.text >= USUAL.text;
    // An endless game or loop is slow to detect, so stop at the first.
    done = game.endless || mistake?.cause instanceof EndlessLoop;
    done ||= options.games === undefined ? enough : total.games >= options.games;
    game = new CheckedGame(rules, trialAt(total.games));
  }

  function playSlice(): void {
    for (const end = performance.now() + SLICE_MS; !done && performance.now() < end;) {
      try {
        if (!game.advance()) endGame();
      } catch (error) {
        if (!(error instanceof AuthorMistake)) throw error;
        endGame(error);
      }
    }
  }

  while (!done) {
    if (endsWithin(HANG_SECONDS, playSlice)) continue;
    endGame(mistakeIn(origin, running, `did not return within ${HANG_SECONDS} seconds.`));
    break;
  }
  return {
    games: total.games,
    steps: total.steps,
    faults: [...faults.values()],
    notes: notesOn(exported, rules),
  };
}

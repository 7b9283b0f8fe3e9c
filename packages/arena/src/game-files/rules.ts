import { folded, listed, PERSON, type Seat, type SettingValues } from '@parlor/core';
import type { FileChance } from './game-file.ts';
import {
  AuthorMistake,
  described,
  lineIn,
  type Member,
  mistakeIn,
  type Origin,
  thrownInWords,
} from './mistake.ts';
import { type FileSettings, readSettings } from './settings.ts';
import { freezeJson, isList, isObject, sameJson } from './values.ts';
import { BOT_SECONDS, RULE_SECONDS, startCall } from './watchdog.ts';

export const MOST_SEATS = 12;
const NAME = /^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N} _'-]{0,38}[\p{L}\p{M}\p{N}])?$/u;
const BOT_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,39}$/u;
const GIVEN_BOTS = [PERSON, 'random', 'search', 'master'];

const REQUIRED = {
  setup: '({ seats, settings }, chance) => the first state',
  actor: '(state) => the seat that decides, or undefined at the end',
  choices: '(view) => a list of actions',
  apply: '(state, action, chance) => the next state',
  scores: '(state) => a number for each seat',
};
const OPTIONAL = ['view', 'sample', 'show', 'label'];
export const MEMBERS = ['name', 'seats', 'settings', 'rules', 'bots', ...Object.keys(REQUIRED), ...OPTIONAL];

type Declared = Readonly<Record<string, unknown>>;
type Call = (first: unknown, second?: unknown, third?: unknown) => unknown;

const isCall = (value: unknown): value is Call => typeof value === 'function';

const isSeatCount = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= MOST_SEATS;

function readSeats({ seats }: Declared, origin: Origin): readonly [number, number] {
  const counts = isList(seats) ? seats : [seats];
  const [least, most = least] = counts;
  if (isSeatCount(least) && isSeatCount(most) && least <= most && counts.length <= 2) return [least, most];
  const wanted = `the least and the most players, such as [2, 4], from 1 to ${MOST_SEATS}`;
  throw mistakeIn(origin, ['seats'], `must be ${wanted}. It is ${described(seats)}.`);
}

/** Hears of each call into the file before it is made. */
export type OnCall = (member: Member) => void;

/**
 * A game file's functions, as Parlor calls them. What one throws, or gives back in the wrong form, becomes an
 * `AuthorMistake`. States, views and actions are the file's own.
 */
export class FileRules {
  readonly name: string;
  readonly seats: readonly [least: number, most: number];
  readonly settings: FileSettings;
  readonly help: string | undefined;
  readonly hasSecrets: boolean;
  readonly canSample: boolean;
  private readonly calls: Readonly<Record<keyof typeof REQUIRED, Call>>;
  private readonly optional: Readonly<Partial<Record<string, Call>>>;
  private readonly bots = new Map<string, Call>();

  constructor(
    game: unknown,
    readonly origin: Origin,
    private readonly onCall?: OnCall,
  ) {
    if (!isObject(game) || isList(game)) {
      const what = `A game is an object, such as { name: 'pig', … }, not ${described(game)}.`;
      throw new AuthorMistake(origin.path, origin.lineOf([]), what);
    }
    const { name, rules, bots = {} } = game;
    if (typeof name !== 'string' || !NAME.test(name))
      throw this.mistake(
        'name',
        `must be up to 40 letters, digits, spaces, - and _. It is ${described(name)}.`,
      );
    if (rules !== undefined && typeof rules !== 'string') throw this.mistake('rules', 'must be text.');
    this.name = name;
    this.help = rules;
    this.seats = readSeats(game, origin);
    this.settings = readSettings(game.settings, origin);
    const call = (key: keyof typeof REQUIRED): Call =>
      this.guarded(game, [key], `a function: ${REQUIRED[key]}`);
    this.calls = {
      setup: call('setup'),
      actor: call('actor'),
      choices: call('choices'),
      apply: call('apply'),
      scores: call('scores'),
    };
    const given = OPTIONAL.filter((key) => game[key] !== undefined);
    this.optional = Object.fromEntries(given.map((key) => [key, this.guarded(game, [key], 'a function')]));
    this.hasSecrets = given.includes('view');
    this.canSample = !this.hasSecrets || given.includes('sample');
    this.readBots(bots);
  }

  get botNames(): string[] {
    return [...this.bots.keys()];
  }

  setup(seats: number, settings: SettingValues, chance: FileChance): unknown {
    return this.state(
      'setup',
      this.calls.setup({ seats, settings: this.settings.forSetup(settings) }, chance),
    );
  }

  actor(state: unknown, seats: number): Seat | undefined {
    const seat = this.calls.actor(state) ?? undefined;
    if (seat === undefined) return undefined;
    if (typeof seat === 'number' && Number.isInteger(seat) && seat >= 0 && seat < seats) return seat;
    const wanted = `a seat from 0 to ${seats - 1}, or undefined at the end`;
    throw this.mistake('actor', `gave ${described(seat)}. It must give ${wanted}.`);
  }

  /** Of a turn, so there must be one. */
  choices(view: unknown): readonly unknown[] {
    const actions = this.calls.choices(view);
    if (!isList(actions)) throw this.mistake('choices', `gave ${described(actions)}, not a list of actions.`);
    if (actions.length > 0) return actions;
    const advice = "Offer one, such as 'pass', or let actor give undefined to end the game.";
    throw this.mistake('choices', `gave no choice, though it is a seat's turn. ${advice}`);
  }

  apply(state: unknown, action: unknown, chance: FileChance): unknown {
    return this.state('apply', this.calls.apply(state, action, chance));
  }

  scores(state: unknown, seats: number): readonly number[] {
    const scores = this.calls.scores(state);
    if (isList(scores) && scores.length === seats) {
      const numbers = scores.filter((score): score is number => Number.isFinite(score));
      // Adding 0 turns -0, which JSON cannot hold, into 0.
      if (numbers.length === seats) return numbers.map((score) => score + 0);
    }
    throw this.mistake('scores', `gave ${described(scores)}, not a list of ${seats} numbers, one a seat.`);
  }

  view(state: unknown, seat: Seat | null): unknown {
    const { view } = this.optional;
    return view ? this.state('view', view(state, seat)) : state;
  }

  sample(view: unknown, chance: FileChance): unknown {
    const { sample } = this.optional;
    return this.hasSecrets && sample ? this.state('sample', sample(view, chance)) : view;
  }

  /** Undefined if the file leaves it to Parlor. */
  text(member: 'show' | 'label', value: unknown): string | undefined {
    const call = this.optional[member];
    if (call === undefined) return undefined;
    const text = call(value);
    if (typeof text === 'string' || typeof text === 'number') return String(text);
    if (isList(text) && member === 'show' && text.every((line) => typeof line === 'string'))
      return text.join('\n');
    throw this.mistake(member, `gave ${described(text)}, not text.`);
  }

  decide(bot: string, view: unknown, chance: FileChance): unknown {
    const choices = this.choices(this.frozen('view', view));
    const action = this.bots.get(bot)?.(view, [...choices], chance);
    if (choices.some((choice) => sameJson(choice, action))) return action;
    const what = `chose ${described(action)}, which is not among its choices: ${described(choices)}.`;
    throw mistakeIn(this.origin, ['bots', bot], what);
  }

  /** The value that a member gave, frozen, if it is JSON. Too slow for the inside of a search. */
  frozen<Value>(member: string, value: Value, again = false): Value {
    const flaw = freezeJson(value, again);
    if (flaw === undefined) return value;
    const noun = member === 'view' || member === 'choices' ? member : 'state';
    const advice = 'Use only numbers, text, true, false, null, lists and plain objects.';
    throw this.mistake(member, `gave what is no JSON: ${noun}${flaw.where} is ${flaw.what}. ${advice}`);
  }

  /** As `frozen`, but it also looks into what the file has frozen itself. */
  checked<Value>(member: string, value: Value): Value {
    return this.frozen(member, value, true);
  }

  mistake(member: string, what: string): AuthorMistake {
    return mistakeIn(this.origin, [member], what);
  }

  private state(member: string, value: unknown): unknown {
    if (value === undefined) throw this.mistake(member, 'gave nothing. Is a "return" missing?');
    return value;
  }

  private readBots(bots: unknown): void {
    if (!isObject(bots) || isList(bots))
      throw this.mistake('bots', 'must be an object, such as { first: (view, choices) => choices[0] }.');
    for (const name of Object.keys(bots)) {
      const member = ['bots', name];
      if (!BOT_NAME.test(name))
        throw mistakeIn(this.origin, member, 'needs a name of letters, digits, - and _.');
      if ([...GIVEN_BOTS, ...this.botNames].some((taken) => folded(taken) === folded(name)))
        throw mistakeIn(this.origin, member, `needs another name. Parlor has ${listed(GIVEN_BOTS)} already.`);
      this.bots.set(name, this.guarded(bots, member, 'a function: (view, choices, chance) => an action'));
    }
  }

  private guarded(owner: Declared, member: Member, wanted: string): Call {
    const { origin, onCall } = this;
    const own = owner[member[member.length - 1]];
    if (!isCall(own))
      throw mistakeIn(origin, member, `${own === undefined ? 'is missing. It must' : 'must'} be ${wanted}.`);
    const seconds = member[0] === 'bots' ? BOT_SECONDS : RULE_SECONDS;
    return (first, second, third) => {
      onCall?.(member);
      startCall(seconds);
      try {
        return own.call(owner, first, second, third);
      } catch (error) {
        const line = lineIn(error, origin.path) ?? origin.lineOf(member);
        throw new AuthorMistake(origin.path, line, `${member.join('.')} ${thrownInWords(error)}`, error);
      }
    };
  }
}

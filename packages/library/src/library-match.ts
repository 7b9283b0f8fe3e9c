import { isDeepStrictEqual } from 'node:util';
import { conform, type Match as Referee, recordOf, replay } from '@parlor/core';
import { Failure, WrongCall } from '@parlor/platform';
import { readOptions, seedSchema } from './inputs.ts';
import type { Choice, GameRecord, Match, Outcome } from './types.ts';

/** Views and choices share parts with the referee's state, which a caller's `sort` or `pop` must not reach. */
export function copyOf<Value>(value: Value): Value;
export function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => copyOf(item));
  // Several times faster than `structuredClone`, which a search would spend most of its time in.
  const copy: Record<string, unknown> = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}

/** The referee, as a program outside Parlor may use it. */
export class LibraryMatch implements Match {
  readonly #referee: Referee;
  /** Its position or its dice need not be those that its seed gives. */
  readonly #branched: boolean;

  constructor(referee: Referee, branched = false) {
    this.#referee = referee;
    this.#branched = branched;
  }

  get actor(): number | undefined {
    return this.#referee.actor;
  }

  get outcome(): Outcome | undefined {
    return copyOf(this.#referee.outcome);
  }

  view(seat: number | null = null): unknown {
    const { length } = this.#referee.setup.seats;
    if (seat !== null && !(Number.isInteger(seat) && seat >= 0 && seat < length))
      throw new WrongCall(`There is no seat ${JSON.stringify(seat)}. The seats run from 0 to ${length - 1}.`);
    return copyOf(this.#referee.view(seat ?? 'public'));
  }

  choices(): Choice<unknown>[] {
    return this.#referee.choices().map((choice) => copyOf(choice));
  }

  play(action: unknown, amount?: number): void {
    const { game } = this.#referee;
    const formed = conform(game.action, copyOf(action), 'action');
    const refusal = formed.ok
      ? this.#referee.play(
          amount === undefined || !game.withAmount ? formed.value : game.withAmount(formed.value, amount),
        )
      : formed.reason;
    if (refusal !== undefined) throw new WrongCall(`Illegal action ${JSON.stringify(action)}: ${refusal}`);
  }

  clone(options?: { readonly seed?: number }): Match {
    const seed = options && readOptions({ seed: seedSchema }, options).seed;
    return new LibraryMatch(this.#referee.fork(seed), this.#branched || seed !== undefined);
  }

  record(): GameRecord {
    const record = recordOf(this.#referee);
    const again = this.#branched ? replay(this.#referee.game, record) : undefined;
    if (again && !(again.ok && isDeepStrictEqual(again.value.view('host'), this.#referee.view('host'))))
      throw new Failure(
        'This match has no record: its position or its dice do not follow from one seed. Record the match that it came from.',
      );
    return copyOf(record);
  }
}

import { isDeepStrictEqual } from 'node:util';
import { clamp } from '@parlor/core';
import { placeNamed, type RiskAction, type RiskTerms, type RiskView, setsIn } from '@parlor/core/risk';
import { bestFirst } from '../../choosing.ts';
import type { Plan as Route } from '../../coach.ts';
import { isMastered, strongPlay } from '../ladder.ts';
import type { Operation } from '../master/operation.ts';
import { type Effort, type Plan, Strategist } from '../master/strategist.ts';
import { Commander } from '../planning/commander.ts';
import { chancesIn, strengthsOf } from '../planning/evaluation.ts';
import { Field } from '../planning/field.ts';
import { setChance } from '../planning/sets.ts';

/** An action, and how good it is. Only the differences within one decision mean anything. */
export interface Candidate {
  readonly action: RiskAction;
  /** The strategist's value, where it has one. */
  readonly value?: number;
  /** In armies: what it gains or loses besides. */
  readonly gain?: number;
  /** It was valued only on request. It never leads, so that the tutor and the review agree with the hint. */
  readonly isAsked?: boolean;
  /** Words cost time, and few candidates are shown. */
  readonly explain: () => { readonly reason: string; readonly plan?: Route };
}

export const asAsked = (candidate: Candidate): Candidate => ({ ...candidate, isAsked: true });

/** The actions that need a search of their own, since they are not the best candidate's. */
export const unlike = (best: Candidate, actions: readonly RiskAction[]): RiskAction[] =>
  actions.filter((action) => !isDeepStrictEqual(action, best.action));

/** A bid for the goal that fails loses at least this share of a win. */
const FAILED_BID = 0.1;
const SLIGHTEST = 1e-4;

export function logOdds(chance: number): number {
  const within = clamp(chance, SLIGHTEST, 1 - SLIGHTEST);
  return Math.log(within / (1 - within));
}

export const chanceOfLogOdds = (odds: number): number => 1 / (1 + Math.exp(-odds));

export const plainChances = (field: Field): number[] => chancesIn(field, strengthsOf(field));

const PLAIN_EFFORT: Effort = [{ campaigns: 4, varied: 0, deepened: 0 }];

/** For tables that the network has never seen: it judges by armies, land and cards. */
class PlainStrategist extends Strategist {
  override valueOfEnding(position: Field): number {
    if (position.playersLeft === 1 || position.moverHasWon) return 1;
    return plainChances(afterMove(position))[position.mover];
  }
}

/** As the next move begins, if the mover does nothing more. */
export function afterMove(position: Field): Field {
  const field = new Field(position.terms).copy(position);
  if (field.conquered && field.setValue > 0) field.cards[field.mover]++;
  field.passMove();
  return field;
}

const strategists = new WeakMap<RiskTerms, Strategist>();

function strategistFor(field: Field): Strategist {
  const { terms } = field;
  const strategist =
    strategists.get(terms) ??
    (isMastered(terms)
      ? new Strategist(field, strongPlay(terms))
      : new PlainStrategist(field, strongPlay(terms), PLAIN_EFFORT));
  strategists.set(terms, strategist);
  return strategist;
}

/** One position, with `master`'s strategist to judge it and `hard`'s commander to tell what each post is for. */
export class Study {
  readonly field: Field;
  readonly strategist: Strategist;
  /** By seat: 1 if its hand holds a set and 0 if not. Undefined for a hand that is hidden. */
  readonly sets: readonly (number | undefined)[];
  /** The strategist's value of a win, which is a little more than 1. */
  private readonly won: number;
  private briefed: Commander | undefined;

  constructor(
    readonly terms: RiskTerms,
    readonly view: RiskView,
  ) {
    this.field = new Field(terms).load(view);
    this.strategist = strategistFor(this.field);
    const alone = this.copy();
    alone.playing.fill(0)[view.mover] = 1;
    this.won = this.strategist.valueOfEnding(alone, 0);
    this.sets = view.hands.map((hand) => (hand ? Number(setsIn(hand).length > 0) : undefined));
  }

  /** The chance that the mover holds a set. */
  get set(): number {
    return this.sets[this.view.mover] ?? setChance(this.field.cards[this.view.mover]);
  }

  get commander(): Commander {
    if (this.briefed === undefined) {
      this.briefed = new Commander(this.copy(), strongPlay(this.terms));
      this.briefed.outlook.refresh();
    }
    return this.briefed;
  }

  /**
   * A value in log-odds. The strategist's values are for a player who is stronger than his rivals, so the coach shows
   * only their differences, from a chance among equals.
   */
  meritOf(value: number): number {
    return logOdds(value / this.won);
  }

  /** The strategist's plans, the best first. Of two ways to the goal, the likelier leads even if both would reach it. */
  plans(field: Field, inHand: number, also: readonly Operation[] = []): Plan[] {
    return this.strategist
      .plans(field, inHand, this.set, also)
      .map((plan) =>
        plan.aim.kind === 'goal'
          ? { ...plan, value: Math.min(plan.value, this.won * (1 - FAILED_BID * (1 - plan.chance))) }
          : plan,
      )
      .sort(bestFirst);
  }

  /** A field to try things on. */
  copy(): Field {
    return new Field(this.terms).copy(this.field);
  }

  nameOf(place: number): string {
    return this.view.territories[place].name;
  }

  placeOf(name: string): number {
    return placeNamed(this.field.atlas, name);
  }
}

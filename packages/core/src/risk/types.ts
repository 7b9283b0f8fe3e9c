import type { Seat, Terms } from '../game.ts';
import type { RiskAction } from './actions.ts';
import type { Card } from './cards.ts';
import type { RiskEvent } from './events.ts';
import type { RiskMap } from './map/index.ts';
import type { RiskSettings } from './settings.ts';

/** Armies on a territory stop here. Any beyond are lost, and the action stays legal. */
export const MOST_ARMIES = 1_000_000;

/** `defend` and `move-in` are pauses within the attack; so is `reinforce` after captured cards. */
export type Phase = 'opening' | 'reinforce' | 'attack' | 'defend' | 'move-in' | 'fortify' | 'over';

/** A territory as it stands. It has no army only between its conquest and the move-in. */
export interface Holding {
  readonly name: string;
  readonly owner: Seat;
  readonly armies: number;
}

export interface ContinentHolding {
  readonly name: string;
  /** Who holds it whole. Nobody holds an empty continent. */
  readonly owner: Seat | null;
}

/** What everyone knows of a seat. */
export interface RiskPlayer {
  /** A seat that forfeited moves no more, but its armies still defend. */
  readonly status: 'playing' | 'eliminated' | 'forfeited';
  readonly territories: number;
  /** On the map. */
  readonly armies: number;
  /** In hand: the rest of the opening allowance, or of this move's reinforcements. */
  readonly toPlace: number;
  readonly cards: number;
}

/** Armies by their source. */
export interface Reinforcements {
  readonly territories: number;
  readonly continents: number;
  readonly cards: number;
}

export interface Battle {
  readonly from: string;
  readonly to: string;
  readonly defender: Seat;
  /** The attacker's. */
  readonly dice: number;
}

/** What the state and every view have in common. */
export interface Position {
  /** A round in which each player moves once. The opening is turn 0. */
  readonly turn: number;
  /** The game is a draw when this turn ends. */
  readonly lastTurn: number | null;
  /** Whose move it is. */
  readonly mover: Seat;
  readonly phase: Phase;
  /** In the map's order. */
  readonly territories: readonly Holding[];
  readonly continents: readonly ContinentHolding[];
  /** One a seat. */
  readonly players: readonly RiskPlayer[];
  /** What the mover has been given in this move. */
  readonly reinforcements: Reinforcements;
  /** The latest attack of this move. It is the pending one in the phases `defend` and `move-in`. */
  readonly battle: Battle | null;
  /** Throws of the dice in this move. */
  readonly throws: number;
  /** The mover has earned a card. */
  readonly conquered: boolean;
  /** The mover has had this move's 2 armies for a territory on a card. */
  readonly bonusGiven: boolean;
  /** By all players together. */
  readonly setsExchanged: number;
}

export interface RiskState extends Position {
  readonly terms: RiskTerms;
  readonly hands: readonly (readonly Card[])[];
  /** The top card comes first. */
  readonly deck: readonly Card[];
  readonly discards: readonly Card[];
  /** For each eliminated seat, a number that rises with the move in which it fell. */
  readonly fellAt: readonly (number | null)[];
}

export interface RiskView extends Position {
  /** Who decides next: the mover or a defender. */
  readonly actor: Seat | null;
  /** The armies that the mover has still to place. */
  readonly toPlace: number;
  /** One a seat; null for a hand that the viewer may not see. */
  readonly hands: readonly (readonly Card[] | null)[];
  /** Null where it depends on the cards (`cards=fixed`) or there are none. */
  readonly nextSetValue: number | null;
}

export interface RiskTypes {
  readonly settings: RiskSettings;
  readonly board: RiskMap;
  readonly state: RiskState;
  readonly action: RiskAction;
  readonly event: RiskEvent;
  readonly view: RiskView;
}

export type RiskTerms = Terms<RiskTypes>;

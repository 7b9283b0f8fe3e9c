import { type Seat, seesSecretsOf, type Viewer } from '../game.ts';
import type { Card } from './cards.ts';
import type { Continent } from './map/index.ts';

export interface Seizure {
  readonly territory: string;
  readonly defender: Seat;
  readonly armies: number;
}

/** `armies` is always what really arrived; `lost` is what the limit on a territory turned away. */
export type RiskEvent = Readonly<
  | { type: 'dealt'; territories: readonly number[]; allowance: number }
  | { type: 'turn-started'; turn: number }
  | { type: 'phase-started'; seat: Seat; phase: 'reinforce' | 'attack' | 'fortify' }
  | { type: 'income'; seat: Seat; armies: number; forTerritories: number; continents: readonly Continent[] }
  | {
      type: 'exchanged';
      seat: Seat;
      cards: readonly Card[];
      armies: number;
      bonus: { readonly territory: string; readonly armies: number } | null;
    }
  | { type: 'placed'; seat: Seat; territory: string; armies: number; lost: number; opening: boolean }
  | { type: 'attacked'; seat: Seat; defender: Seat; from: string; to: string; dice: number }
  | {
      type: 'thrown';
      seat: Seat;
      defender: Seat;
      from: string;
      to: string;
      /** Highest first. */
      attackDice: readonly number[];
      defendDice: readonly number[];
      attackerLoses: number;
      defenderLoses: number;
    }
  | { type: 'conquered'; seat: Seat; defender: Seat; from: string; to: string }
  | { type: 'moved-in'; seat: Seat; from: string; to: string; armies: number }
  | { type: 'continent-gained'; seat: Seat; continent: string }
  | { type: 'continent-lost'; seat: Seat; continent: string }
  | { type: 'eliminated'; seat: Seat; by: Seat }
  | { type: 'cards-captured'; seat: Seat; loser: Seat; count: number; cards: readonly Card[] | null }
  | { type: 'cards-discarded'; seat: Seat; count: number }
  | { type: 'fortified'; seat: Seat; from: string; to: string; armies: number; lost: number }
  | { type: 'drew'; seat: Seat; card: Card | null }
  | { type: 'doubled'; seat: Seat; where: 'all' | 'fronts'; armies: number }
  | { type: 'seized'; seat: Seat; seizures: readonly Seizure[] }
  | { type: 'forfeited'; seat: Seat }
  | { type: 'ended'; winner: Seat | null; turns: number }
>;

export type EventOf<Type extends RiskEvent['type']> = Extract<RiskEvent, { type: Type }>;

/** Cards that the viewer may not see become null. */
export function viewEvent(event: RiskEvent, viewer: Viewer): RiskEvent {
  if (event.type === 'drew' && !seesSecretsOf(viewer, event.seat)) return { ...event, card: null };
  if (event.type === 'cards-captured' && !seesSecretsOf(viewer, event.seat) && viewer !== event.loser) {
    return { ...event, cards: null };
  }
  return event;
}

import { replaced } from '../arrays.ts';
import type { Chance } from '../chance.ts';
import type { Emit, Seat } from '../game.ts';
import type { Card } from './cards.ts';
import { type Atlas, atlasFor } from './map/index.ts';
import { type Holding, MOST_ARMIES, type RiskPlayer, type RiskState, type RiskTypes } from './types.ts';

type Writable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** Written out, since spreading an object of this size costs more than the rest of an action. */
function copyOf(state: RiskState): Writable<RiskState> {
  const copy: Writable<RiskState> = {
    turn: state.turn,
    lastTurn: state.lastTurn,
    mover: state.mover,
    phase: state.phase,
    territories: state.territories,
    continents: state.continents,
    players: state.players,
    reinforcements: state.reinforcements,
    battle: state.battle,
    throws: state.throws,
    conquered: state.conquered,
    bonusGiven: state.bonusGiven,
    setsExchanged: state.setsExchanged,
    terms: state.terms,
    hands: state.hands,
    deck: state.deck,
    discards: state.discards,
    fellAt: state.fellAt,
  };
  if (state.capitals) copy.capitals = state.capitals;
  if (state.missions) copy.missions = state.missions;
  return copy;
}

/**
 * The next state while one step writes it. The state before is never touched: the territories are copied
 * once, on the first change, and the players' counts are kept in step with them.
 */
export class Draft {
  readonly state: Writable<RiskState>;
  readonly atlas: Atlas;
  private territories: Holding[] | undefined;

  constructor(
    before: RiskState,
    readonly chance: Chance,
    readonly emit: Emit<RiskTypes> | undefined,
  ) {
    this.state = copyOf(before);
    this.atlas = atlasFor(before.terms);
  }

  /** Adds armies, or with a negative count removes them. Returns the change that the limit allowed. */
  addArmies(place: number, count: number): number {
    const { name, owner, armies } = this.state.territories[place];
    const added = Math.min(count, MOST_ARMIES - armies);
    if (added === 0) return 0;
    this.setHolding(place, { name, owner, armies: armies + added });
    this.editPlayer(owner).armies += added;
    return added;
  }

  /** Hands the territory to another seat, with the armies on it. */
  transfer(place: number, seat: Seat): void {
    const { name, owner, armies } = this.state.territories[place];
    this.setHolding(place, { name, owner: seat, armies });
    const loser = this.editPlayer(owner);
    loser.territories--;
    loser.armies -= armies;
    const taker = this.editPlayer(seat);
    taker.territories++;
    taker.armies += armies;
  }

  /** Puts an army from the seat's hand on an empty territory. If others have left, it may have to be one more. */
  settle(place: number, seat: Seat): void {
    this.setHolding(place, { name: this.state.territories[place].name, owner: seat, armies: 1 });
    const player = this.editPlayer(seat);
    player.territories++;
    player.armies++;
    player.toPlace = Math.max(0, player.toPlace - 1);
  }

  setHand(seat: Seat, hand: readonly Card[]): void {
    this.state.hands = replaced(this.state.hands, seat, hand);
    this.editPlayer(seat).cards = hand.length;
  }

  /** A fresh copy of the seat's entry, already in the next state. */
  editPlayer(seat: Seat): Writable<RiskPlayer> {
    const { status, territories, armies, toPlace, cards } = this.state.players[seat];
    const player = { status, territories, armies, toPlace, cards };
    this.state.players = replaced(this.state.players, seat, player);
    return player;
  }

  private setHolding(place: number, holding: Holding): void {
    this.state.territories = this.territories ??= this.state.territories.slice();
    this.territories[place] = holding;
  }
}

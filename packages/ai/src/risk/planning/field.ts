import type { Seat } from '@parlor/core';
import {
  type Atlas,
  atlasFor,
  type Card,
  CARD_KINDS,
  landMission,
  NOBODY,
  placeNamed,
  type RiskTerms,
  type RiskView,
  setValue,
} from '@parlor/core/risk';
import { type Guess, possibleMissions, type Quest, questOf } from './quests.ts';

const ONE_OF_EACH = CARD_KINDS.map((kind): Card => ({ kind, territory: null }));

/** What a view shows of a position, packed and changeable, with the sums that planning asks for kept ready. */
export class Field {
  readonly atlas: Atlas;
  readonly size: number;
  readonly seats: number;
  /** By territory. */
  readonly owner: Int32Array;
  readonly armies: Int32Array;
  /** By seat. */
  readonly lands: Int32Array;
  readonly troops: Float64Array;
  readonly bonus: Int32Array;
  readonly cards: Int32Array;
  readonly playing: Int32Array;
  /** By continent. */
  readonly troopsIn: Float64Array;
  turn = 0;
  mover: Seat = 0;
  conquered = false;
  setsExchanged = 0;
  /** Whether something short of the whole map wins. If not, the next three stay empty. */
  readonly hasQuests: boolean;
  /** By seat. Undefined for a mission that is hidden. */
  quests: readonly (Quest | undefined)[] = [];
  /** Their places. */
  capitals: readonly number[] = [];
  /** By seat, with `goal=missions`. */
  possibleMissions?: readonly (readonly Guess[])[];
  /** The territory that was waiting for its armies in the latest view. */
  private movingInTo: string | undefined = undefined;
  /** By continent and then seat. */
  private readonly landsBy: Int32Array;
  private readonly troopsBy: Float64Array;
  /** All the arrays, so that one call clears or copies them. */
  private readonly bytes: Uint8Array;

  constructor(readonly terms: RiskTerms) {
    this.atlas = atlasFor(terms);
    this.hasQuests = terms.settings.goal !== 'world';
    const size = (this.size = terms.board.territories.length);
    const seats = (this.seats = terms.rights.length);
    const continents = terms.board.continents.length;
    const buffer = new ArrayBuffer(8 * (size + 3 * seats + continents) + 12 * continents * seats);
    let used = 0;
    const claim = (bytes: number): number => (used += bytes) - bytes;
    const doubles = (count: number): Float64Array => new Float64Array(buffer, claim(8 * count), count);
    const integers = (count: number): Int32Array => new Int32Array(buffer, claim(4 * count), count);
    this.troops = doubles(seats);
    this.troopsIn = doubles(continents);
    this.troopsBy = doubles(continents * seats);
    this.owner = integers(size);
    this.armies = integers(size);
    this.lands = integers(seats);
    this.bonus = integers(seats);
    this.cards = integers(seats);
    this.playing = integers(seats);
    this.landsBy = integers(continents * seats);
    this.bytes = new Uint8Array(buffer);
  }

  load(view: RiskView): this {
    const { territories } = view;
    this.bytes.fill(0);
    for (let place = 0; place < this.size; place++) {
      this.owner[place] = territories[place].owner;
      this.armies[place] = territories[place].armies;
      if (this.owner[place] !== NOBODY) this.count(place, 1);
    }
    return this.loadSeats(view);
  }

  /**
   * As `load`, for a field that follows a move from battle to battle. It reads only the two territories of the latest,
   * unless the seats' totals then show that more has happened.
   */
  follow(view: RiskView): this {
    const { battle, territories, players, turn, mover } = view;
    if (battle === null || turn !== this.turn || mover !== this.mover) return this.load(view);
    // A move-in changes no total, so one that was passed over would not show.
    if (this.movingInTo !== undefined && this.movingInTo !== battle.to) return this.load(view);
    for (const name of [battle.from, battle.to]) {
      const place = placeNamed(this.atlas, name);
      const { owner, armies } = territories[place];
      this.add(place, armies - this.armies[place]);
      if (owner !== this.owner[place]) this.transfer(place, owner);
    }
    const isInStep = players.every(
      (player, seat) => player.territories === this.lands[seat] && player.armies === this.troops[seat],
    );
    return isInStep ? this.loadSeats(view) : this.load(view);
  }

  copy(other: Field): this {
    this.bytes.set(other.bytes);
    this.turn = other.turn;
    this.mover = other.mover;
    this.conquered = other.conquered;
    this.setsExchanged = other.setsExchanged;
    this.quests = other.quests;
    this.capitals = other.capitals;
    this.possibleMissions = other.possibleMissions;
    return this;
  }

  add(place: number, armies: number): void {
    const continent = this.atlas.continentOf[place];
    const seat = this.owner[place];
    this.armies[place] += armies;
    this.troops[seat] += armies;
    this.troopsIn[continent] += armies;
    this.troopsBy[continent * this.seats + seat] += armies;
  }

  send(from: number, to: number, armies: number): void {
    this.add(from, -armies);
    this.add(to, armies);
  }

  /** The territory changes hands with the armies on it. */
  transfer(place: number, seat: Seat): void {
    this.count(place, -1);
    this.owner[place] = seat;
    this.count(place, 1);
  }

  /** The mover takes an emptied territory, and the cards of a player whose last it was. */
  conquer(place: number): void {
    const loser = this.owner[place];
    this.transfer(place, this.mover);
    this.conquered = true;
    if (this.lands[loser] > 0) return;
    this.playing[loser] = 0;
    this.cards[this.mover] += this.cards[loser];
    this.cards[loser] = 0;
    this.quests = this.quests.map((quest, seat) =>
      seat === this.mover ? quest : quest && this.questNow(quest),
    );
  }

  passMove(): void {
    this.conquered = false;
    do {
      this.mover = (this.mover + 1) % this.seats;
      if (this.mover === 0) this.turn++;
    } while (this.playing[this.mover] === 0);
  }

  landsOf(seat: Seat, continent: number): number {
    return this.landsBy[continent * this.seats + seat];
  }

  troopsOf(seat: Seat, continent: number): number {
    return this.troopsBy[continent * this.seats + seat];
  }

  holds(seat: Seat, continent: number): boolean {
    return this.landsOf(seat, continent) === this.atlas.members[continent].length;
  }

  /** How many of the seat's territories have at least so many armies. */
  landsWith(seat: Seat, armies: number): number {
    let count = 0;
    for (let place = 0; place < this.size; place++)
      if (this.owner[place] === seat && this.armies[place] >= armies) count++;
    return count;
  }

  meets(seat: Seat, quest: Quest): boolean {
    switch (quest.kind) {
      case 'territories':
        return this.lands[seat] >= quest.count && this.landsWith(seat, quest.armies) >= quest.count;
      case 'continents':
        return quest.continents.every((continent) => this.holds(seat, continent));
      case 'rival':
        return this.lands[quest.seat] === 0;
      case 'capitals':
        return this.turn > 0 && this.capitals.every((place) => this.owner[place] === seat);
    }
  }

  /** A mission against a rival who is out has become one for land. */
  questNow(quest: Quest): Quest {
    return quest.kind === 'rival' && this.playing[quest.seat] === 0 ? landMission(this.terms.board) : quest;
  }

  get moverHasWon(): boolean {
    const quest = this.quests.at(this.mover);
    return quest !== undefined && this.meets(this.mover, quest);
  }

  /** Whether its owner can attack from the territory. */
  isFront(place: number): boolean {
    return this.atlas.neighbours[place].some((other) => this.owner[other] !== this.owner[place]);
  }

  isCheating(seat: Seat): boolean {
    return this.terms.rights[seat].cheat && this.playing[seat] === 1;
  }

  income(seat: Seat): number {
    return Math.max(3, Math.floor(this.lands[seat] / 3)) + this.bonus[seat];
  }

  /** What the next set gives; where that depends on its cards, the most. */
  get setValue(): number {
    const { settings } = this.terms;
    return settings.cards === 'none' ? 0 : setValue(ONE_OF_EACH, settings, this.setsExchanged);
  }

  get playersLeft(): number {
    let count = 0;
    for (let seat = 0; seat < this.seats; seat++) count += this.playing[seat];
    return count;
  }

  private loadSeats(view: RiskView): this {
    const { players, turn, mover, conquered, setsExchanged } = view;
    for (let seat = 0; seat < this.seats; seat++) {
      this.cards[seat] = players[seat].cards;
      this.playing[seat] = Number(players[seat].status === 'playing');
    }
    this.turn = turn;
    this.mover = mover;
    this.conquered = conquered;
    this.setsExchanged = setsExchanged;
    this.movingInTo = view.phase === 'move-in' ? view.battle?.to : undefined;
    if (this.hasQuests) this.loadQuests(view);
    return this;
  }

  private loadQuests(view: RiskView): void {
    const { terms, atlas } = this;
    this.quests = view.players.map((_, seat) => questOf(view, terms, seat));
    this.capitals = (view.capitals ?? []).flatMap((name) => (name === null ? [] : placeNamed(atlas, name)));
    if (view.missions) this.possibleMissions ??= possibleMissions(view, terms);
  }

  /** Enters a territory in its owner's sums, or takes it out. */
  private count(place: number, sign: 1 | -1): void {
    const continent = this.atlas.continentOf[place];
    const seat = this.owner[place];
    const armies = sign * this.armies[place];
    const wasWhole = this.holds(seat, continent);
    this.lands[seat] += sign;
    this.troops[seat] += armies;
    this.troopsIn[continent] += armies;
    this.landsBy[continent * this.seats + seat] += sign;
    this.troopsBy[continent * this.seats + seat] += armies;
    if (wasWhole || this.holds(seat, continent)) {
      this.bonus[seat] += sign * this.terms.board.continents[continent].value;
    }
  }
}

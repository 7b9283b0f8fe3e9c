import { sum } from '@parlor/core';
import { conquerChance, lossAgainst, spreadAgainst } from './battles.ts';
import type { Aim, Campaign, Deployment } from './campaign.ts';
import type { Outlook } from './outlook.ts';
import type { Pursuit } from './pursuit.ts';
import type { Assault } from './route.ts';

/** The part of a campaign that one stack fights. */
interface Column {
  readonly place: number;
  defenders: number;
  /** Armies that never fight: left behind on the way, or sent down another fork. */
  idle: number;
  head: number;
}

/** A conquest leaves an army behind, but its last defender throws only one die. */
export const IDLE_PER_CONQUEST = 0.75;
const IDLE_PER_FORK = 1.5;

/** Safety margins in standard deviations, of which the widest that the hand can pay for is taken. */
const MARGINS = [2.2, 1.6, 1.1, 0.7, 0.35, 0];

/** Puts a chance and a worth on routes. */
export class Appraiser {
  private readonly columnOf: Int32Array;
  private readonly takenIn: Int32Array;
  private readonly takenFrom: Int32Array;

  constructor(private readonly outlook: Outlook) {
    this.columnOf = new Int32Array(outlook.field.size);
    this.takenIn = new Int32Array(outlook.worth.length);
    this.takenFrom = new Int32Array(outlook.field.seats);
  }

  /** What taking one territory brings, beyond the card and a kill, when `taken` of its continent went before. */
  private prizeFor(place: number, taken: number): number {
    const { outlook } = this;
    const { field, weights } = outlook;
    const continent = field.atlas.continentOf[place];
    const loser = field.owner[place];
    const lands = field.landsOf(field.mover, continent) + taken;
    const broken = taken === 0 && field.holds(loser, continent);
    const denied = broken ? weights.breaking * field.terms.board.continents[continent].value : 0;
    return (
      weights.land +
      outlook.foothold(continent, lands + 1) -
      outlook.foothold(continent, lands) +
      outlook.rivalry[loser] * (weights.land + denied) +
      (outlook.pursuit?.prize[place] ?? 0)
    );
  }

  /** What taking an undefended territory would bring. */
  spoilsOf(place: number): number {
    const { field, card, bounty, pursuit } = this.outlook;
    const loser = field.owner[place];
    const spoils =
      this.prizeFor(place, 0) + (field.conquered ? 0 : card) + (field.lands[loser] === 1 ? bounty[loser] : 0);
    return pursuit?.isWonBy([{ from: place, to: place }]) ? spoils + pursuit.victory : spoils;
  }

  /** Both sides' losses in taking a territory, as a gain. */
  tradeAt(place: number): number {
    const { field, rivalry } = this.outlook;
    return rivalry[field.owner[place]] * field.armies[place] - lossAgainst(field.armies[place]);
  }

  /** `garrison` is for a route that wins if so many armies stay on each of its territories. */
  appraise(assaults: readonly Assault[], inHand: number, garrison = 1): Campaign {
    const { takenIn, takenFrom, outlook } = this;
    const { field, weights } = outlook;
    const { continentOf } = field.atlas;
    let prizes = 0;
    let trade = 0;
    let bounties = 0;
    for (const { to } of assaults) {
      const loser = field.owner[to];
      prizes += this.prizeFor(to, takenIn[continentOf[to]]++);
      trade += this.tradeAt(to);
      if (++takenFrom[loser] === field.lands[loser]) bounties += outlook.bounty[loser];
    }
    const { pursuit } = outlook;
    const wins = pursuit !== undefined && (garrison > 1 || pursuit.isWonBy(assaults));
    const aim: Aim = wins
      ? { kind: 'goal', subject: garrison }
      : this.aimOf(assaults[assaults.length - 1].to);
    for (const { to } of assaults) takenIn[continentOf[to]] = takenFrom[field.owner[to]] = 0;

    const columns = this.columnsOf(assaults, garrison - 1);
    const deployments: Deployment[] = [];
    const margin = inHand === 0 ? 0 : this.marginFor(columns, inHand);
    let chance = 1;
    let left = inHand;
    for (const column of columns) {
      const armies = Math.min(left, this.shortfall(column, margin));
      if (armies > 0) deployments.push({ place: column.place, armies });
      left -= armies;
      if (pursuit && !wins) trade -= this.exposure(pursuit, column, armies);
      chance *= conquerChance(
        Math.round(field.armies[column.place] + armies - 1 - column.idle),
        column.defenders,
      );
    }
    if (wins) {
      const staked =
        sum(columns.map(({ defenders }) => lossAgainst(defenders))) + assaults.length * pursuit.zeal.strewn;
      return { aim, assaults, deployments, chance, gain: pursuit.gainOfBid(chance, staked) };
    }
    if (pursuit) trade -= pursuit.neglect(deployments, left);
    const card = field.conquered ? 0 : outlook.card * (assaults.length > 1 ? Math.sqrt(chance) : chance);
    const setback = weights.failure + (aim.kind === 'win' ? 0 : weights.feeding * bounties);
    const gain =
      card +
      chance * (prizes + bounties) +
      (trade > 0 ? chance * trade : trade) -
      (1 - chance) * setback -
      weights.tying * (inHand - left);
    return { aim, assaults, deployments, chance, gain };
  }

  private aimOf(last: number): Aim {
    const { field } = this.outlook;
    const loser = field.owner[last];
    const continent = field.atlas.continentOf[last];
    if (this.takenFrom[loser] === field.lands[loser]) {
      return { kind: field.playersLeft - field.playing[loser] === 1 ? 'win' : 'kill', subject: loser };
    }
    if (
      field.landsOf(field.mover, continent) + this.takenIn[continent] ===
      field.atlas.members[continent].length
    ) {
      return { kind: 'continent', subject: continent };
    }
    if (this.outlook.pursuit?.isBlocking(last)) return { kind: 'block', subject: last };
    if (field.holds(loser, continent)) return { kind: 'break', subject: continent };
    return { kind: field.conquered || this.outlook.card === 0 ? 'land' : 'card', subject: last };
  }

  private columnsOf(assaults: readonly Assault[], extra: number): Column[] {
    const { owner, mover, armies } = this.outlook.field;
    const columns: Column[] = [];
    for (const { from, to } of assaults) {
      let index = owner[from] === mover ? columns.length - 1 : this.columnOf[from];
      if (owner[from] === mover) while (index >= 0 && columns[index].place !== from) index--;
      if (index < 0)
        index =
          columns.push({ place: from, defenders: 0, idle: 2 * extra - IDLE_PER_CONQUEST, head: from }) - 1;
      const column = columns[index];
      column.defenders += armies[to];
      column.idle += IDLE_PER_CONQUEST + extra + (column.head === from ? 0 : IDLE_PER_FORK);
      column.head = to;
      this.columnOf[to] = index;
    }
    return columns;
  }

  /** The cost of the armies that a column takes out of a capital's reserve. */
  private exposure({ reserve, stake }: Pursuit, { place, defenders, idle }: Column, added: number): number {
    if (reserve[place] <= 1) return 0;
    const present = this.outlook.field.armies[place] + added;
    const left = Math.max(
      1,
      present - 1 - idle - lossAgainst(defenders) - (idle > 0 ? spreadAgainst(defenders) : 0),
    );
    return (stake[place] * Math.max(0, Math.min(present, reserve[place]) - left)) / reserve[place];
  }

  private shortfall({ place, defenders, idle }: Column, margin: number): number {
    const needed = 1 + idle + lossAgainst(defenders) + margin * spreadAgainst(defenders);
    return Math.max(0, Math.ceil(needed + 0.5 - this.outlook.field.armies[place]));
  }

  private marginFor(columns: readonly Column[], inHand: number): number {
    for (const margin of MARGINS) {
      let needed = 0;
      for (const column of columns) needed += this.shortfall(column, margin);
      if (needed <= inHand) return margin;
    }
    return 0;
  }
}

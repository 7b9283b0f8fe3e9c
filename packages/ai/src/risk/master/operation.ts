import { clamp } from '@parlor/core';
import { battleOdds } from '@parlor/core/risk';
import { IDLE_PER_CONQUEST } from '../planning/appraiser.ts';
import { conquerChance, lossAgainst, spreadAgainst } from '../planning/battles.ts';
import type { Aim, Campaign, Deployment } from '../planning/campaign.ts';
import type { Field } from '../planning/field.ts';

export type Route = Pick<Campaign, 'aim' | 'assaults'>;

/** A route with all that is needed to carry it out. */
export interface Operation extends Route {
  /** Of all the armies in hand. */
  readonly deployments: readonly Deployment[];
  /** Whether the armies that the assaults do not need march along, or stay behind. */
  readonly advances: boolean;
}

/** The conquests that remain to be made from one territory. */
interface Task {
  defenders: number;
  /** Armies that never fight: left on the way, or held back for another fork. */
  idle: number;
  /** Whether the operation's last assault is among them. */
  isMain: boolean;
}

/** A task that starts from one of the mover's territories. */
export interface Column extends Task {
  readonly place: number;
}

/** In standard deviations: what a fork takes along beyond its average losses, if it can. */
const MARGIN = 2.8;

/** One more army must add this share to a column's chance, or it is spare. */
const LEAST_HELP = 0.012;

/** The armies that must stay on each territory. */
const garrisonOf = ({ kind, subject }: Aim): number => (kind === 'goal' ? subject : 1);

/** By the territory that they start from: the tasks that the assaults from `first` on make up. */
function tasksOf({ armies }: Field, { aim, assaults }: Route, first: number): Column[] {
  const extra = garrisonOf(aim) - 1;
  const tasks: Column[] = [];
  for (let index = assaults.length - 1; index >= first; index--) {
    const { from, to } = assaults[index];
    const later = tasks.findIndex(({ place }) => place === to);
    const task = {
      place: from,
      defenders: armies[to],
      idle: 2 * extra,
      isMain: index === assaults.length - 1,
    };
    if (later >= 0) {
      const [{ defenders, idle, isMain }] = tasks.splice(later, 1);
      task.defenders += defenders;
      task.idle = idle + extra + IDLE_PER_CONQUEST;
      task.isMain = isMain;
    }
    const fork = tasks.find(({ place }) => place === from);
    if (fork === undefined) tasks.push(task);
    else {
      // Armies sent down one fork cannot make up for bad dice on the other.
      fork.idle +=
        task.idle - extra + IDLE_PER_CONQUEST + 0.6 * spreadAgainst(Math.min(fork.defenders, task.defenders));
      fork.defenders += task.defenders;
      fork.isMain ||= task.isMain;
    }
  }
  return tasks;
}

export const columnsOf = (field: Field, route: Route): Column[] => tasksOf(field, route, 0);

/** The chance of a task for a territory with so many armies. */
export const chanceOfTask = ({ defenders, idle }: Task, armies: number): number =>
  conquerChance(Math.round(armies - 1 - idle), defenders);

export const chanceOfColumns = ({ armies }: Field, columns: readonly Column[]): number =>
  columns.reduce((chance, column) => chance * chanceOfTask(column, armies[column.place]), 1);

/** Shares new armies among the columns, each to where it helps most, until no more are needed. */
export function supply(
  { armies }: Field,
  columns: readonly Column[],
  inHand: number,
  leastHelp = LEAST_HELP,
): Deployment[] {
  const added = columns.map(() => 0);
  const helpOf = (index: number): number => {
    const present = armies[columns[index].place] + added[index];
    const before = chanceOfTask(columns[index], present);
    return before === 0 ? Infinity : chanceOfTask(columns[index], present + 1) / before - 1;
  };
  const helps = columns.map((_, index) => helpOf(index));
  for (let left = inHand; left > 0; left--) {
    const most = Math.max(...helps);
    if (most < leastHelp) break;
    const index = helps.indexOf(most);
    added[index]++;
    helps[index] = helpOf(index);
  }
  return columns.flatMap(({ place }, index) => (added[index] > 0 ? { place, armies: added[index] } : []));
}

/** How many armies follow the conquest of the assault at `index`, so that both sides can finish their tasks. */
export function movedIn(
  field: Field,
  operation: Operation,
  index: number,
  least: number,
  most: number,
): number {
  const { from, to } = operation.assaults[index];
  const garrison = garrisonOf(operation.aim);
  if (index === operation.assaults.length - 1)
    return clamp(operation.advances ? most + 1 - garrison : garrison, least, most);
  const tasks = tasksOf(field, operation, index + 1);
  const ahead = tasks.find(({ place }) => place === to);
  const behind = tasks.find(({ place }) => place === from);
  const mean = (task?: Task): number => (task ? 1.5 + task.idle + lossAgainst(task.defenders) : garrison);
  const spread = (task?: Task): number => (task ? spreadAgainst(task.defenders) : 0);
  const margin = (most + 1 - mean(ahead) - mean(behind)) / (spread(ahead) + spread(behind) || 1);
  const goesAhead = operation.advances && !behind?.isMain && (behind === undefined || ahead !== undefined);
  const armies = goesAhead
    ? most + 1 - mean(behind) - Math.min(margin, MARGIN) * spread(behind)
    : mean(ahead) + Math.min(margin, MARGIN) * spread(ahead);
  return clamp(Math.max(garrison, Math.round(armies)), least, most);
}

/**
 * Plays the assaults out on the field, at the average cost of those that succeed, or else of those that fail.
 * A territory holds whole armies, so the fractions are kept only in the mover's total.
 */
export function forecast(
  field: Field,
  operation: Operation,
  columns: readonly Column[],
  succeeds: boolean,
): void {
  const { armies, mover } = field;
  const chances = columns.map((column) => chanceOfTask(column, armies[column.place]));
  const failing = succeeds ? -1 : chances.indexOf(Math.min(...chances));
  const fates = columns.map(({ place, idle, defenders }, index) => {
    const attackers = Math.max(1, Math.round(armies[place] - 1 - idle));
    const { conquer, attackersLeft, defendersLeft } = battleOdds(attackers, defenders);
    if (index !== failing)
      return {
        head: [place],
        kills: Infinity,
        rate: (attackers - attackersLeft / Math.max(conquer, 1e-9)) / lossAgainst(defenders),
      };
    const kills = Math.min(
      defenders - 1,
      Math.round(defenders - defendersLeft / Math.max(1 - conquer, 1e-9)),
    );
    return { head: [place], kills, rate: attackers / lossAgainst(kills + 1) };
  });
  let owed = 0;
  for (let index = 0; index < operation.assaults.length; index++) {
    const { from, to } = operation.assaults[index];
    const fate = fates.find(({ head }) => head.includes(from)) ?? fates[0];
    if (fate.kills < armies[to]) {
      field.add(to, -fate.kills);
      field.add(from, 1 - armies[from]);
      return;
    }
    fate.head.push(to);
    fate.kills -= armies[to];
    owed += fate.rate * lossAgainst(armies[to]);
    const lost = Math.min(armies[from] - 2, Math.max(0, Math.round(owed)));
    owed -= lost;
    field.add(from, -lost);
    field.add(to, -armies[to]);
    field.conquer(to);
    const most = armies[from] - 1;
    const least = field.terms.settings['move-in'] === 'dice' ? Math.min(3, most) : 1;
    field.send(from, to, movedIn(field, operation, index, least, most));
  }
  field.troops[mover] = Math.max(field.lands[mover], field.troops[mover] - owed);
}

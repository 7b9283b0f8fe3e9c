// Ways to give a route its new armies.
import { bestBy } from '@parlor/core';
import { armiesIn, type Campaign, DECISIVE, type Deployment } from '../planning/campaign.ts';
import type { Field } from '../planning/field.ts';
import { columnsOf, type Operation, type Route, supply } from './operation.ts';

/** For a kill, the last few per cent are worth the armies too. */
const LEAST_HELP_TO_KILL = 0.001;

/** Where other places want the armies too, a column makes do with less. */
const LEAST_HELP_IF_SHARED = 0.04;

/** The route with the armies that it needs, and the rest in its strongest column. */
export function operationOf(field: Field, route: Route & Partial<Campaign>, inHand: number): Operation {
  const { aim, assaults } = route;
  if (inHand === 0) return { aim, assaults, deployments: [], advances: true };
  // A goal of garrisons has armies placed where no assault starts.
  const filled =
    aim.kind === 'goal'
      ? (route.deployments ?? []).filter(({ place }) => assaults.every(({ from }) => from !== place))
      : [];
  const columns = columnsOf(field, route);
  const left = inHand - armiesIn(filled);
  const needed =
    columns.length > 1
      ? supply(field, columns, left, DECISIVE.has(aim.kind) ? LEAST_HELP_TO_KILL : undefined)
      : [];
  const spare = left - armiesIn(needed);
  const { place } = bestBy(
    [...columns, ...filled],
    (column) => field.armies[column.place] + ('isMain' in column ? 0.5 : -Infinity),
  );
  return {
    aim,
    assaults,
    advances: true,
    deployments: [...filled, ...needed, ...(spare > 0 ? [{ place, armies: spare }] : [])],
  };
}

/** The same assaults with the spare armies left behind, or placed elsewhere. */
export function variantsOf(
  field: Field,
  plan: Operation,
  inHand: number,
  rallies: readonly Deployment[][],
): Operation[] {
  const { aim, assaults } = plan;
  if (aim.kind === 'goal' || aim.kind === 'win') return [];
  const variants: Operation[] = [{ aim, assaults, deployments: plan.deployments, advances: false }];
  const needed = inHand > 0 ? supply(field, columnsOf(field, plan), inHand, LEAST_HELP_IF_SHARED) : [];
  const spare = inHand - armiesIn(needed);
  if (spare === 0) return variants;
  for (const place of new Set(rallies.flat().map((deployment) => deployment.place))) {
    if (assaults.some(({ from }) => from === place)) continue;
    variants.push({ aim, assaults, deployments: [...needed, { place, armies: spare }], advances: true });
  }
  return variants;
}

/** The best route with armies also for one of the next `count` that start elsewhere, which may then follow it. */
export function sharedWithOthers(
  field: Field,
  [best, ...others]: readonly Route[],
  inHand: number,
  count: number,
): Operation[] {
  const { aim, assaults } = best;
  const used = new Set(assaults.flatMap(({ from, to }) => [from, to]));
  const operations: Operation[] = [];
  for (const other of others) {
    if (operations.length === count) break;
    if (other.assaults.length === 0 || other.assaults.some(({ from, to }) => used.has(from) || used.has(to)))
      continue;
    used.add(other.assaults[0].from);
    const deployments = supply(field, [...columnsOf(field, best), ...columnsOf(field, other)], inHand, 0);
    if (armiesIn(deployments) === inHand) operations.push({ aim, assaults, deployments, advances: true });
  }
  return operations;
}

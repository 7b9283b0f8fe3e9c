// Turns the strategist's plans into what a hint shows and plays.
import type { Order } from '@parlor/core';
import { battleOdds } from '@parlor/core/risk';
import { STILL_SOUND } from '../master/marshal.ts';
import { columnsOf, movedIn } from '../master/operation.ts';
import type { Plan } from '../master/strategist.ts';
import { LOSS_PER_DEFENDER, lossAgainst } from '../planning/battles.ts';
import type { Field } from '../planning/field.ts';
import { byTerritory } from '../planning/table-play.ts';
import type { Candidate, Study } from './study.ts';
import { campaignInWords, postInWords, routeInWords } from './wording.ts';

export type PlanOrder = Extract<Order, { type: 'plan' }>;
type Battle = PlanOrder['battles'][number];

/** A hint tells of no more campaigns than this, and of no more battles than an order may have. */
const MOST = { campaigns: 2, battles: 2000 };

const hundredths = (share: number): number => Math.floor(100 * share) / 100;

/** The campaigns that follow one another with no new armies between them. */
const chainOf = (plan: Plan): Plan[] => [
  plan,
  ...(plan.next?.deployments.length === 0 ? chainOf(plan.next) : []),
];

/** Plays a campaign out on the field at its average cost, to learn what each battle needs. */
function battlesOf(study: Study, field: Field, plan: Plan): Battle[] {
  const { armies } = field;
  let owed = 0;
  return plan.assaults.map(({ from, to }, index) => {
    const rest = { aim: plan.aim, assaults: plan.assaults.slice(index) };
    const [{ defenders, idle }] = columnsOf(field, rest).filter(({ place }) => place === from);
    const beyond = Math.round(defenders - armies[to] + idle / LOSS_PER_DEFENDER);
    const { conquer } = battleOdds(Math.max(0, armies[from] - 1), armies[to] + beyond);
    owed += lossAgainst(armies[to]);
    const lost = Math.min(armies[from] - 2, Math.round(owed));
    owed -= lost;
    field.add(from, -lost);
    field.add(to, -armies[to]);
    field.conquer(to);
    const most = armies[from] - 1;
    const moved = movedIn(field, plan, index, 1, most);
    field.send(from, to, moved);
    const odds = hundredths(STILL_SOUND * Math.min(plan.chance, conquer));
    const share = moved === most ? 1 : (moved + 0.5) / most;
    return { from: study.nameOf(from), to: study.nameOf(to), beyond, odds, share };
  });
}

/** What comes before a plan's own steps: a set by its places in the hand, or the battle that awaits its move-in. */
interface Prelude {
  readonly exchange?: readonly number[];
  readonly won?: Battle;
}

/** The reason and the route of a plan that starts from the field, which it changes. */
export function explained(
  study: Study,
  field: Field,
  plan: Plan,
  { exchange, won }: Prelude = {},
): ReturnType<Candidate['explain']> {
  const deployments = byTerritory(plan.deployments);
  const placements = deployments.map(({ place, armies }) => ({ territory: study.nameOf(place), armies }));
  for (const { place, armies } of deployments) field.add(place, armies);
  const chain = chainOf(plan).slice(0, MOST.campaigns);
  const isQuiet = plan.assaults.length === 0 && plan.aim.kind !== 'goal';
  const reason = isQuiet
    ? `${postInWords(study, deployments[0].place)}; no attack should follow`
    : chain.map((campaign, index) => campaignInWords(study, campaign, index > 0)).join(', then ');
  const fought = chain.flatMap((campaign) => battlesOf(study, field, campaign)).slice(0, MOST.battles - 1);
  if (fought.length === 0 && placements.length < 2 && exchange === undefined) return { reason };
  // Where the last armies stand depends too much on the dice to be settled now.
  const battles = fought.map(({ share, ...battle }, index) =>
    index < fought.length - 1 ? { ...battle, share } : battle,
  );
  const order: PlanOrder = {
    type: 'plan',
    ...(exchange && { exchange }),
    placements,
    battles: won ? [won, ...battles] : battles,
  };
  // A lone placement is the option's own label.
  const untold = placements.length > 1 || exchange ? placements : [];
  return { reason, plan: { route: routeInWords(untold, battles), order } };
}

import type { Campaign } from './campaign.ts';
import type { Commander, Plan } from './commander.ts';

const MOST_CAMPAIGNS = 5;
const MOST_RALLIES = 2;

/** A post in a rival's way is tried as a stronghold if that adds this much to each army's worth. */
const FAINT_HOLD = 0.05;

/** A plan that presses on takes campaigns that seem to lose up to an army. */
const PRESSING = -1;

/** Campaigns for one aim are alike, and so are small ones from one territory. */
const themeOf = ({ aim: { kind, subject }, assaults }: Campaign): string =>
  kind === 'card' || kind === 'land' ? `from ${assaults[0].from}` : `${kind} ${subject}`;

/** Ways to play the mover's whole move that differ in earnest. The commander's own comes first. */
export function plansOf(commander: Commander, inHand: number): Plan[] {
  const { field, scout, posts } = commander;
  const usual = commander.plan(inHand);
  const byTheme = new Map<string, Campaign>();
  for (const campaign of scout.all(inHand)) {
    if (!byTheme.has(themeOf(campaign))) byTheme.set(themeOf(campaign), campaign);
  }
  if (usual.campaign !== undefined) byTheme.delete(themeOf(usual.campaign));
  const campaigns = [...byTheme.values()].filter(
    ({ aim }, rank) => rank < MOST_CAMPAIGNS - 1 || aim.kind === 'kill' || aim.kind === 'goal',
  );
  const stacks = posts
    .own()
    .filter(({ isFront }) => isFront)
    .map(({ place }) => place)
    .sort((one, other) => field.armies[other] - field.armies[one]);
  const hold = commander.outlook.pursuit?.hold;
  const bastions = hold
    ? stacks.filter((place) => hold[place] > FAINT_HOLD).sort((one, other) => hold[other] - hold[one])
    : [];
  // The plans that go on to further campaigns would come back to the bid, so waiting needs plans that stop.
  if (usual.campaign?.aim.kind === 'goal') {
    const waits = [...campaigns, undefined].map((campaign) => ({ campaign, bar: Infinity }));
    return [usual, ...waits];
  }
  return [
    usual,
    { ...usual, bar: PRESSING },
    ...campaigns.map((campaign) => ({ campaign, bar: 0 })),
    { ...usual, bar: Infinity },
    ...stacks.slice(0, MOST_RALLIES).map((rally) => ({ campaign: undefined, rally, bar: 0 })),
    ...bastions.slice(0, 1).map((rally) => ({ campaign: undefined, rally, bar: Infinity })),
    { campaign: undefined, bar: Infinity },
  ];
}

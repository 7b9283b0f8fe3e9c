import type { Campaign, Deployment } from '../planning/campaign.ts';
import { Commander } from '../planning/commander.ts';

/** How a whole move is to go. */
export interface Intent {
  /** What comes first. */
  readonly campaign: Campaign | undefined;
  /** Where the new armies go that the campaign doesn't need. Left out, where they stand best. */
  readonly rally?: number;
  /** What each further campaign must gain. */
  readonly bar: number;
}

/** A commander that can be told how to begin its move. */
export class Lieutenant extends Commander {
  private bar = 0;

  /** What it would do by itself. */
  usual(inHand: number): Intent {
    return { campaign: this.scout.best(inHand), bar: 0 };
  }

  follow({ campaign, rally, bar }: Intent, inHand: number): Deployment[] {
    this.bar = bar;
    return this.deploy(campaign, inHand, rally);
  }

  override reinforce(inHand: number): Deployment[] {
    return this.follow(this.usual(inHand), inHand);
  }

  protected override nextCampaign(): Campaign | undefined {
    return this.scout.best(0, this.bar);
  }
}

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
export function intentsOf(commander: Lieutenant, inHand: number): Intent[] {
  const { field, scout, posts } = commander;
  const usual = commander.usual(inHand);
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

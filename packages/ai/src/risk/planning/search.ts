import { Purpose, type Random, range, type Seat, Stream } from '@parlor/core';
import type { RiskSettings } from '@parlor/core/risk';
import { Commander, type Doctrine, type Plan } from './commander.ts';
import { chanceToWin } from './evaluation.ts';
import { Field } from './field.ts';
import { plansOf } from './plans.ts';
import { Rollout } from './rollout.ts';

/** For one search, in territories looked over. A larger map gets more, up to the most. */
const BUDGET = { perTerritory: 1500, most: 400_000 };

/** With fewer trials of each plan than this, a search would choose by luck. */
const FEWEST_TRIALS = 2;

/** A campaign for the whole map with this chance needs no search. */
const SURE_WIN = 0.9;

/** In chance to win: by how much a plan must beat the commander's own. */
const HEAD_START = 0.005;

/** A race is decided by single blows and secret missions, so its trials differ more, and it takes more of them. */
const EFFORT: Readonly<Record<RiskSettings['goal'], number>> = {
  world: 1,
  share: 3,
  capitals: 1,
  missions: 12,
};

/** What is left of the chance to win after a bid for the goal has failed. */
const AFTER_FAILURE = 0.07;

/** How often a rival's bid is played in search of a failure. */
const MOST_BIDS = 3;

/** A bid does a little better than its route promises, since it is planned anew when the dice go badly. */
const chanceOfBid = ({ campaign }: Plan): number =>
  campaign?.aim.kind === 'goal' ? campaign.chance * (1.25 - campaign.chance / 4) : 0;

/** A plan, and whether a set is exchanged before it. */
interface Line {
  readonly exchanges: boolean;
  readonly inHand: number;
  readonly plan: Plan;
}

/**
 * Chooses among plans for a whole move. Each is played out through every rival's reply and the mover's next move,
 * all with the same dice; the worse half is dropped, and so on until one is left.
 */
export class Search {
  /** In the trials: the one who searches, and each of the others. */
  private readonly player: Commander;
  private readonly rival: Commander;
  private readonly rollout: Rollout;
  private beforeBid?: Field;

  /** The commander's field shows the position. His rivals are `expected` to play by that doctrine. */
  constructor(
    private readonly commander: Commander,
    seat: Seat,
    expected: Doctrine,
  ) {
    const field = new Field(commander.field.terms);
    this.player = new Commander(field, commander.doctrine);
    this.rival = new Commander(field, expected);
    this.rollout = new Rollout(
      field,
      range(field.seats).map((other) => (other === seat ? this.player : this.rival)),
    );
  }

  private get nodes(): number {
    return this.player.scout.nodes + this.rival.scout.nodes;
  }

  /** `setValue` is what a set that may be exchanged now would give. */
  choose(inHand: number, hasSet: boolean, setValue: number | undefined, random: Random): Line {
    const { field } = this.commander;
    const lines = this.linesOf(inHand, setValue);
    // The trials play by the rules, so they say nothing of a table with a cheater.
    if (range(field.seats).some((seat) => field.isCheating(seat))) return lines[0];

    const { campaign } = lines[0].plan;
    if ((campaign?.aim.kind === 'win' || campaign?.aim.kind === 'goal') && campaign.chance > SURE_WIN)
      return lines[0];

    const seed = random.below(2 ** 32);
    const trial = (line: Line, deal: number): number => {
      const luck = new Stream(seed, Purpose.decision, deal);
      return field.hasQuests ? this.race(line, hasSet, luck) : this.playOut(line, hasSet, luck);
    };
    // One trial tells what a trial costs, and so how many lines the budget can compare.
    const start = this.nodes;
    trial(lines.find(({ plan }) => chanceOfBid(plan) === 0) ?? lines[0], 0);
    const affordable = Math.floor(BUDGET.most / FEWEST_TRIALS / (this.nodes - start + 1));
    let entries = lines.slice(0, Math.max(1, affordable)).map((line) => ({ line, total: 0 }));
    const perStage =
      (EFFORT[field.terms.settings.goal] * Math.min(BUDGET.most, BUDGET.perTerritory * field.size)) /
      Math.ceil(Math.log2(entries.length));
    for (let deal = 1; entries.length > 1;) {
      for (const limit = this.nodes + perStage; this.nodes < limit; deal++) {
        for (const entry of entries)
          entry.total += trial(entry.line, deal) + (entry.line === lines[0] ? HEAD_START : 0);
      }
      entries = entries.sort((one, other) => other.total - one.total).slice(0, Math.ceil(entries.length / 2));
    }
    return entries[0].line;
  }

  /** The commander's own comes first. */
  private linesOf(inHand: number, setValue: number | undefined): Line[] {
    const { commander } = this;
    const linesWith = (armies: number): Line[] =>
      plansOf(commander, armies).map((plan) => ({ exchanges: armies > inHand, inHand: armies, plan }));
    if (setValue === undefined) return linesWith(inHand);
    const [kept, spent] = [linesWith(inHand), linesWith(inHand + setValue)];
    return commander.exchangeGain(inHand, setValue) > 0 ? [...spent, ...kept] : [...kept, ...spent];
  }

  /** The mover's chance to win at the end of one trial. */
  private playOut({ exchanges, inHand, plan }: Line, hasSet: boolean, luck: Stream): number {
    const { rollout } = this;
    const { field } = rollout;
    const { mover } = this.commander.field;
    rollout.start(this.commander.field, hasSet, luck);
    if (exchanges) rollout.exchange(luck);
    rollout.playPlan(plan, inHand, luck.at(1));
    // Each move has dice of its own, so a longer plan doesn't change the luck of those that follow.
    for (let seat = -1; seat !== mover && !rollout.isOver && field.playing[mover] === 1;) {
      seat = field.mover;
      rollout.playMove(luck.at(2 + seat));
    }
    return chanceToWin(field, mover);
  }

  /** The same where a goal can be met. Bids for it count by their chances, since their dice would drown all else. */
  private race({ exchanges, inHand, plan }: Line, hasSet: boolean, luck: Stream): number {
    const { rollout, player } = this;
    const { field } = rollout;
    const { mover } = this.commander.field;
    player.scout.nodes += field.size;
    if (chanceOfBid(plan) > 0) return AFTER_FAILURE + (1 - AFTER_FAILURE) * chanceOfBid(plan);
    rollout.start(this.commander.field, hasSet, luck);
    if (exchanges) rollout.exchange(luck);
    rollout.playPlan(plan, inHand, luck.at(1));
    let open = 1;
    while (field.mover !== mover && !rollout.isOver && field.playing[mover] === 1)
      open *= this.reply(luck.at(2 + field.mover));
    const standing = chanceToWin(field, mover);
    if (rollout.isOver || field.playing[mover] === 0) return open * standing;
    const chance = chanceOfBid(player.plan(rollout.muster(luck.at(2 + mover))));
    return open * (chance + (1 - chance) ** 2 * standing);
  }

  /** Plays a rival's move, as far as possible one that does not win. Returns the chance that his bid fails, or 1. */
  private reply(luck: Stream): number {
    const { rollout } = this;
    const { field } = rollout;
    const inHand = rollout.muster(luck);
    const plan = this.rival.plan(inHand);
    const chance = chanceOfBid(plan);
    const before = chance > 0 ? (this.beforeBid ??= new Field(field.terms)).copy(field) : undefined;
    rollout.playPlan(plan, inHand, luck);
    for (let bids = 1; before && rollout.isOver && bids < MOST_BIDS; bids++) {
      field.copy(before);
      rollout.playPlan(plan, inHand, luck);
    }
    return 1 - chance;
  }
}

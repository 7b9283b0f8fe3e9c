import { Purpose, type Random, range, Stream } from '@parlor/core';
import { Commander, type Plan } from './commander.ts';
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
  private readonly player: Commander;
  private readonly rollout: Rollout;

  /** The commander's field shows the position. In the trials, every seat plays by his doctrine. */
  constructor(private readonly commander: Commander) {
    const field = new Field(commander.field.terms);
    this.player = new Commander(field, commander.doctrine);
    this.rollout = new Rollout(
      field,
      range(field.seats).map(() => this.player),
    );
  }

  /** `setValue` is what a set that may be exchanged now would give. */
  choose(inHand: number, hasSet: boolean, setValue: number | undefined, random: Random): Line {
    const { field } = this.commander;
    const { scout } = this.player;
    const lines = this.linesOf(inHand, setValue);
    // The trials play by the rules, so they say nothing of a table with a cheater.
    if (range(field.seats).some((seat) => field.isCheating(seat))) return lines[0];

    const { campaign } = lines[0].plan;
    if ((campaign?.aim.kind === 'win' || campaign?.aim.kind === 'goal') && campaign.chance > SURE_WIN)
      return lines[0];

    const seed = random.below(2 ** 32);
    const trial = (line: Line, deal: number): number =>
      this.playOut(line, hasSet, new Stream(seed, Purpose.decision, deal));
    // One trial tells what a trial costs, and so how many lines the budget can compare.
    const start = scout.nodes;
    trial(lines[0], 0);
    const affordable = Math.floor(BUDGET.most / FEWEST_TRIALS / (scout.nodes - start + 1));
    let entries = lines.slice(0, Math.max(1, affordable)).map((line) => ({ line, total: 0 }));
    const perStage =
      Math.min(BUDGET.most, BUDGET.perTerritory * field.size) / Math.ceil(Math.log2(entries.length));
    for (let deal = 1; entries.length > 1;) {
      for (const limit = scout.nodes + perStage; scout.nodes < limit; deal++) {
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
}

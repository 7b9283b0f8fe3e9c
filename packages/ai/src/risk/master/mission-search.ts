import { Purpose, range, type Seat, Stream, sum } from '@parlor/core';
import { bestByHalving } from '../../choosing.ts';
import type { Deployment } from '../planning/campaign.ts';
import type { Doctrine } from '../planning/commander.ts';
import { chancesIn, strengthsOf } from '../planning/evaluation.ts';
import { Field } from '../planning/field.ts';
import { Rollout, withinTrials } from '../planning/rollout.ts';
import { SEARCHING_ZEAL } from '../planning/zeal.ts';
import { type Intent, intentsOf, Lieutenant } from './lieutenant.ts';

/** The trials of one move, on a map of up to so many territories. A larger one gets fewer. */
const BUDGET = { trials: 700, territories: 80 };

/** A bid with this chance needs no search. */
const SURE_WIN = 0.9;

/** In chance to win: by how much a line must beat the commander's own. */
const HEAD_START = 0.005;

/** What is left of the chance to win after a bid for the goal has failed. */
const AFTER_FAILURE = 0.07;

/** How often a rival's bid is played in search of a failure. */
const MOST_BIDS = 3;

/** A bid does a little better than its route promises, since it is planned anew when the dice go badly. */
const chanceOfBid = ({ campaign }: Intent): number =>
  campaign?.aim.kind === 'goal' ? campaign.chance * (1.25 - campaign.chance / 4) : 0;

/** An intent, and whether a set is exchanged before it. */
interface Line {
  readonly exchanges: boolean;
  readonly inHand: number;
  readonly intent: Intent;
}

/**
 * Leads under secret missions, where the network sees too little of what threatens. Each line for a move is played out
 * through every rival's reply, with missions drawn anew for each trial; the worse half is dropped until one is left.
 */
export class MissionSearch extends Lieutenant {
  /** In the trials: the one who searches, and each of the others. */
  private readonly player: Lieutenant;
  private readonly rival: Lieutenant;
  private readonly rollout: Rollout;
  private beforeBid?: Field;
  /** The search that decides on an exchange has chosen what follows it too. */
  private chosen?: Intent;

  /** The rivals are expected to play by the doctrine too. */
  constructor(field: Field, doctrine: Doctrine, seat: Seat) {
    super(field, { ...doctrine, zeal: SEARCHING_ZEAL });
    const scratch = new Field(field.terms);
    this.player = new Lieutenant(scratch, this.doctrine);
    this.rival = new Lieutenant(scratch, doctrine);
    this.rollout = new Rollout(
      scratch,
      range(field.seats).map((other) => (other === seat ? this.player : this.rival)),
    );
  }

  override exchanges(inHand: number, setValue: number): boolean {
    const [kept, spent] = [this.linesOf(inHand, false), this.linesOf(inHand + setValue, true)];
    const line = this.best(
      super.exchanges(inHand, setValue) ? [...spent, ...kept] : [...kept, ...spent],
      true,
    );
    this.chosen = line.intent;
    return line.exchanges;
  }

  override reinforce(inHand: number, hasSet = false): Deployment[] {
    const intent = this.chosen ?? this.best(this.linesOf(inHand, false), hasSet).intent;
    this.chosen = undefined;
    return this.follow(intent, inHand);
  }

  private linesOf(inHand: number, exchanges: boolean): Line[] {
    return intentsOf(this, inHand).map((intent) => ({ exchanges, inHand, intent }));
  }

  /** The commander's own line comes first. */
  private best(lines: readonly Line[], hasSet: boolean): Line {
    const { turn, troops } = this.field;
    const { campaign } = lines[0].intent;
    if ((campaign?.aim.kind === 'win' || campaign?.aim.kind === 'goal') && campaign.chance > SURE_WIN)
      return lines[0];
    const seed = turn + 1000 * sum([...troops]);
    return bestByHalving(
      lines,
      (line, deal) =>
        this.trial(line, hasSet, new Stream(seed, Purpose.decision, deal)) +
        (line === lines[0] ? HEAD_START : 0),
      withinTrials(BUDGET, this.field),
    );
  }

  /** The mover's chance to win in one trial. Bids for a goal count by their chances, since their dice would drown all else. */
  private trial({ exchanges, inHand, intent }: Line, hasSet: boolean, luck: Stream): number {
    const { rollout, player } = this;
    const { field } = rollout;
    const { mover } = this.field;
    if (chanceOfBid(intent) > 0) return AFTER_FAILURE + (1 - AFTER_FAILURE) * chanceOfBid(intent);
    rollout.start(this.field, hasSet, luck);
    if (exchanges) rollout.exchange(luck);
    player.follow(intent, inHand);
    // Each move has dice of its own, so a longer one doesn't change the luck of those that follow.
    rollout.finishMove(luck.at(1));
    let open = 1;
    while (field.mover !== mover && !rollout.isOver && field.playing[mover] === 1)
      open *= this.reply(luck.at(2 + field.mover));
    const standing = field.moverHasWon
      ? Number(field.mover === mover)
      : chancesIn(field, strengthsOf(field))[mover];
    if (rollout.isOver || field.playing[mover] === 0) return open * standing;
    const chance = chanceOfBid(player.usual(rollout.muster(luck.at(2 + mover))));
    return open * (chance + (1 - chance) ** 2 * standing);
  }

  /** Plays a rival's move, as far as possible one that does not win. Returns the chance that his bid fails, or 1. */
  private reply(luck: Stream): number {
    const { rollout } = this;
    const { field } = rollout;
    const inHand = rollout.muster(luck);
    const intent = this.rival.usual(inHand);
    const chance = chanceOfBid(intent);
    const before = chance > 0 ? (this.beforeBid ??= new Field(field.terms)).copy(field) : undefined;
    for (let bids = 1; ; bids++) {
      this.rival.follow(intent, inHand);
      rollout.finishMove(luck);
      if (!before || !rollout.isOver || bids === MOST_BIDS) return 1 - chance;
      field.copy(before);
    }
  }
}

import { Purpose, range, Stream } from '@parlor/core';
import { bestByHalving } from '../../choosing.ts';
import type { Deployment } from '../planning/campaign.ts';
import { Commander, type Doctrine } from '../planning/commander.ts';
import { Field } from '../planning/field.ts';
import { Rollout, withinTrials } from '../planning/rollout.ts';
import { Marshal } from './marshal.ts';
import { afterOthersOpenings, openings } from './postings.ts';
import { type Effort, FULL_EFFORT, Strategist } from './strategist.ts';

/** A move in a game for two is a long string of small battles, so its best line is followed much further. */
const DUEL_EFFORT: Effort = [
  FULL_EFFORT[0],
  FULL_EFFORT[1],
  ...range(5).map(() => ({ campaigns: 5, varied: 0, deepened: 1 })),
  FULL_EFFORT[2],
];

/** The best-looking openings that are tried, and their trials on a map of up to so many territories. */
const BUDGET = { openings: 32, trials: 500, territories: 60 };

/**
 * Leads in a game for two. The first move mostly decides it, and the network cannot see which way that will go, so
 * the second player tries his openings against it.
 */
export class Duellist extends Marshal {
  private readonly rollout: Rollout;

  /** The rival's first move is expected to follow the doctrine too. */
  constructor(field: Field, doctrine: Doctrine) {
    super(new Commander(field, doctrine), new Strategist(field, doctrine, DUEL_EFFORT));
    const rival = new Commander(new Field(field.terms), doctrine);
    this.rollout = new Rollout(rival.field, [rival, rival]);
  }

  protected override bestOpening(): readonly Deployment[] {
    const { field, rollout, strategist } = this;
    const start = afterOthersOpenings(field);
    if (start.mover === field.mover) return super.bestOpening();
    return bestByHalving(
      openings(strategist, field).slice(0, BUDGET.openings),
      ({ deployments }, deal) => {
        const luck = new Stream(field.troops[field.mover], Purpose.decision, deal);
        rollout.start(start, false, luck);
        for (const { place, armies } of deployments) rollout.field.add(place, armies);
        rollout.playMove(luck);
        return rollout.isOver ? 0 : strategist.judge.chanceOf(rollout.field, field.mover, 0);
      },
      withinTrials(BUDGET, field),
    ).deployments;
  }
}

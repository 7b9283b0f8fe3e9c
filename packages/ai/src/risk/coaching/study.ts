import { bestBy } from '@parlor/core';
import { placeNamed, type RiskAction, type RiskTerms, type RiskView } from '@parlor/core/risk';
import { strongPlay } from '../ladder.ts';
import { Commander } from '../planning/commander.ts';
import { chancesIn, strengthsOf } from '../planning/evaluation.ts';
import { Field } from '../planning/field.ts';
import { latestAssault } from '../planning/table-play.ts';

/** An action, and what it gains in armies. Only the differences within one decision mean anything. */
export interface Candidate {
  readonly action: RiskAction;
  readonly gain: number;
  readonly reason: string;
}

/** One position, seen with `hard`'s judgement. */
export class Study {
  readonly field: Field;
  readonly commander: Commander;

  constructor(
    readonly terms: RiskTerms,
    readonly view: RiskView,
  ) {
    this.field = new Field(terms).load(view);
    this.commander = new Commander(this.field, strongPlay(terms));
    this.commander.outlook.refresh();
  }

  nameOf(place: number): string {
    return this.view.territories[place].name;
  }

  placeOf(name: string): number {
    return placeNamed(this.field.atlas, name);
  }

  /** Lets `trial` change the field, and then puts it back. */
  suppose<Finding>(trial: () => Finding): Finding {
    const finding = trial();
    this.field.load(this.view);
    this.commander.outlook.refresh();
    return finding;
  }

  /** In armies: the worth of the mover's goal if the field shows it met, or else 0. */
  winnings(): number {
    return this.field.moverHasWon ? (this.commander.outlook.pursuit?.victory ?? 0) : 0;
  }

  /** Each seat's strength and chance to win, once the present move is well played. */
  standing(): { strengths: number[]; chances: number[] } {
    const { field, view } = this;
    const { phase, mover, turn } = view;
    const mayAttack = turn > 0 && phase !== 'fortify' && !this.terms.rights[mover].cheat;
    return this.suppose(() => {
      if (phase === 'move-in') this.occupy();
      const campaign = mayAttack ? this.commander.scout.best(view.toPlace) : undefined;
      const isForGoal = campaign?.aim.kind === 'goal';
      const isWon = field.moverHasWon || (phase === 'fortify' && this.commander.lastGarrison() !== undefined);
      const bid = isWon ? 1 : isForGoal ? campaign.chance : 0;
      view.players.forEach(({ toPlace }, seat) => (field.troops[seat] += toPlace));
      if (field.conquered) field.cards[mover]++;
      if (turn === 0) field.mover = field.playing.indexOf(1);
      else field.passMove();
      const strengths = strengthsOf(field);
      if (campaign && !isForGoal) strengths[mover] += campaign.gain;
      const waiting = chancesIn(field, strengths);
      // A bid stakes everything, so it counts only by what it promises beyond waiting.
      const more = bid > waiting[mover] ? (bid - waiting[mover]) / (1 - waiting[mover]) : 0;
      const chances = waiting.map((chance, seat) => (1 - more) * chance + (seat === mover ? more : 0));
      return { strengths, chances };
    });
  }

  /** Moves everything into the territory just emptied, unless another number leaves a better bid for the goal. */
  private occupy(): void {
    const { field, commander } = this;
    const { from, to } = latestAssault(this.view, commander);
    const most = field.armies[from] - 1;
    const bidAfter = (armies: number): number =>
      this.suppose(() => {
        field.send(from, to, armies);
        const campaign = commander.scout.best(0);
        return field.moverHasWon ? 1 : campaign?.aim.kind === 'goal' ? campaign.chance : 0;
      });
    const amounts = [most, most - 1, Math.ceil(most / 2), 2, 1].filter(
      (armies) => armies >= 1 && armies <= most,
    );
    field.send(from, to, field.hasQuests ? bestBy(amounts, bidAfter) : most);
  }
}

import { placeNamed, type RiskAction, type RiskTerms, type RiskView } from '@parlor/core/risk';
import { STRONG_PLAY } from '../ladder.ts';
import { Commander } from '../planning/commander.ts';
import { strengthsOf } from '../planning/evaluation.ts';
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
    this.commander = new Commander(this.field, STRONG_PLAY);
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

  /** Each seat's strength once the present move is well played. */
  strengths(): number[] {
    const { field, view } = this;
    const { phase, mover } = view;
    const mayAttack = phase !== 'opening' && phase !== 'fortify' && !this.terms.rights[mover].cheat;
    return this.suppose(() => {
      if (phase === 'move-in') this.occupy();
      const prospect = mayAttack ? this.commander.scout.bestGain(view.toPlace) : 0;
      view.players.forEach(({ toPlace }, seat) => (field.troops[seat] += toPlace));
      if (field.conquered) field.cards[mover]++;
      if (phase === 'opening') field.mover = field.playing.indexOf(1);
      else field.passMove();
      const strengths = strengthsOf(field);
      strengths[mover] += prospect;
      return strengths;
    });
  }

  /** Moves everything into the territory just emptied. */
  private occupy(): void {
    const { from, to } = latestAssault(this.view, this.commander);
    this.field.send(from, to, this.field.armies[from] - 1);
  }
}

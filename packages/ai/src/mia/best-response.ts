import type { Claim } from './claim.ts';
import { CHANCE_BELOW, CHANCE_OF, MIA_RANK, RANKS } from './ranks.ts';
import { blend, type Stakes, worthShown } from './stakes.ts';
import type { Style } from './style.ts';

/** What a round is worth to a player who knows the others' styles and makes the most of them. */
export class BestResponse {
  private readonly known = new Map<number, number>();

  /** Places count the turns after this player, whose own is 0. */
  constructor(
    private readonly stakes: Stakes,
    private readonly styleAt: (place: number) => Style,
  ) {}

  /** When the player at that place is about to roll. */
  rolling(place: number, floor: number): number {
    const key = place * RANKS.length + floor;
    const value = this.known.get(key) ?? (place === 0 ? this.ownRoll(floor) : this.othersRoll(place, floor));
    this.known.set(key, value);
    return value;
  }

  /** When he makes a claim himself, with that chance of a lie. */
  announcing(claim: Claim, lie: number): number {
    const shown = worthShown(this.stakes, 0, claim.rank, lie);
    if (claim.rank === MIA_RANK) return shown;
    return blend(this.styleAt(1).checks(claim), shown, this.rolling(1, claim.rank + 1));
  }

  /** When he is about to look at his roll. */
  looking(floor: number): number {
    // A claim is never worse for being true, so a roll is worth its best lie or its best true claim.
    let best = -Infinity;
    for (let rank = floor; rank <= MIA_RANK; rank++) {
      best = Math.max(best, this.announcing({ floor, rank, looked: true }, 1));
    }
    let value = 0;
    for (const rank of RANKS) {
      if (rank >= floor) best = Math.max(best, this.announcing({ floor, rank, looked: true }, 0));
      value += CHANCE_OF[rank] * best;
    }
    return value;
  }

  private ownRoll(floor: number): number {
    let best = this.looking(floor);
    for (let rank = floor; rank <= MIA_RANK; rank++) {
      best = Math.max(best, this.announcing({ floor, rank, looked: false }, CHANCE_BELOW[rank]));
    }
    return best;
  }

  private othersRoll(place: number, floor: number): number {
    let value = 0;
    for (let rank = floor; rank <= MIA_RANK; rank++) {
      value += this.shareOf(place, { floor, rank, looked: true });
      value += this.shareOf(place, { floor, rank, looked: false });
    }
    return value;
  }

  /** The worth of another's claim, times the chance that he makes it. */
  private shareOf(place: number, claim: Claim): number {
    const { claims, lies } = this.styleAt(place);
    const chance = claims(claim);
    if (chance === 0) return 0;
    const { playing } = this.stakes;
    const shown = worthShown(this.stakes, playing - place, claim.rank, lies(claim));
    if (claim.rank === MIA_RANK) return chance * shown;
    const next = (place + 1) % playing;
    const onward = this.rolling(next, claim.rank + 1);
    const check = next === 0 ? Number(shown > onward) : this.styleAt(next).checks(claim);
    return chance * blend(check, shown, onward);
  }
}

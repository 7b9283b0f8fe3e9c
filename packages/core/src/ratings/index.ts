// Ratings as people see them, and the built-in bots' fixed places on the same scale, which is Elo's.
import { LADDERS } from './anchors.ts';

/** A profile's, in one game. */
export interface Rating {
  readonly rating: number;
  /** Two standard deviations. */
  readonly uncertainty: number;
  /** It is still too uncertain to rank among the settled ones. */
  readonly provisional: boolean;
  readonly ratedGames: number;
}

export interface Anchor {
  readonly bot: string;
  readonly rating: number;
  /** Of the measuring. */
  readonly standardError: number;
}

/** A game's built-in bots under these settings, the weakest first. A game file has none. */
export function anchorsOf(game: string, settings: Readonly<Record<string, unknown>> = {}): Anchor[] {
  const ladder = LADDERS.find(
    ({ game: name, when }) =>
      name === game && Object.entries(when).every(([key, value]) => settings[key] === value),
  );
  return Object.entries(ladder?.bots ?? {}).map(([bot, [rating, standardError]]) => ({
    bot,
    rating,
    standardError,
  }));
}

/** A bot whose own rating is in doubt counts as that much further away. */
export function nearestAnchor(anchors: readonly Anchor[], { rating }: Rating): Anchor | undefined {
  const distance = (anchor: Anchor): number => Math.hypot(anchor.rating - rating, anchor.standardError);
  return anchors.toSorted((one, other) => distance(one) - distance(other)).at(0);
}

/** "1480", or "1480?" while it is provisional. */
export const spellRating = ({ rating, provisional }: Rating): string => `${rating}${provisional ? '?' : ''}`;

/** "1480 ± 150". */
export const spellRatingInFull = (rating: Rating): string => `${spellRating(rating)} ± ${rating.uncertainty}`;

export const RATING_NOTE =
  'Ranked by the rating less its uncertainty; one with ? is provisional, and comes last.';

/** "Bots: random 620, easy 1310, …", or nothing for a game without anchors. */
export function spellAnchors(game: string): string {
  const bots = anchorsOf(game).map(({ bot, rating }) => `${bot} ${rating}`);
  return bots.length > 0 ? `Bots: ${bots.join(', ')}.` : '';
}

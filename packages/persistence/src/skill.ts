// How one result moves a rating: OpenSkill's Plackett–Luce model, on Elo's scale.
import type { Rating } from '@parlor/core/ratings';
import { rate } from 'openskill';

/** What is believed of a player's strength: a mean and a standard deviation. */
export interface Skill {
  readonly mu: number;
  readonly sigma: number;
}

/** Somewhat below the bots' mean of 1500. */
export const NEWCOMER: Skill = { mu: 1300, sigma: 300 };

/** A lead of 400 points is odds of ten to one. */
const POINTS_PER_LOG_ODDS = 400 / Math.LN10;
/** How far a strength may drift in a game. It keeps a rating able to follow someone who learns. */
const DRIFT = 10;
const MOST_SETTLED_SIGMA = 125;

/** `places` has one entry for each of the `skills`; equal places are a draw. */
export function skillsAfter(skills: readonly Skill[], places: readonly number[]): Skill[] {
  const rated = rate(
    skills.map((skill) => [skill]),
    {
      rank: [...places],
      // The model adds up every seat's beta², so this keeps the scale the same at any size of table.
      beta: POINTS_PER_LOG_ODDS / Math.sqrt(skills.length),
      tau: DRIFT,
      // The default damps what a game teaches, and would overstate the uncertainty for hundreds of games.
      gamma: () => 1,
      // Else easy wins, which teach nothing, would let the drift pile up.
      limitSigma: true,
    },
  );
  return rated.map(([skill]) => skill);
}

export const ratingFrom = ({ mu, sigma }: Skill, ratedGames: number): Rating => ({
  rating: Math.round(mu),
  uncertainty: Math.round(2 * sigma),
  provisional: sigma > MOST_SETTLED_SIGMA,
  ratedGames,
});

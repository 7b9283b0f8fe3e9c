import { listedBriefly } from '@parlor/core';
import { intervalAmong } from '../statistics/index.ts';
import { spellShare, spellShareInterval } from '../tournament/index.ts';
import type { ContinentBalance } from './balance.ts';

/** A continent that was held early in fewer games gets no verdict. */
export const FEWEST_HOLDS = 10;

const MOST_NAMES = 4;

export const MEANING_OF_EARLY =
  "A continent is held early if a player begins a move with all of it in the first third of the game's turns. Its holder is the first to do so.";

export const CORRELATION =
  "A holder's wins are a correlation: a player who is doing well also takes continents sooner. They come from the bot hard, and people may play the map otherwise.";

export const VERDICTS: Readonly<Record<ContinentBalance['verdict'], string>> = {
  above: 'above even',
  below: 'below even',
  unclear: 'may be even',
  'too-few': 'too few to tell',
};

function namesOf(continents: readonly ContinentBalance[]): string {
  const names = continents.map(({ name }) => name);
  return listedBriefly(names, MOST_NAMES);
}

/** One continent is put before the rest only if its interval lies above all of theirs. */
export function conclusionOf(continents: readonly ContinentBalance[]): string {
  const judged = continents
    .flatMap(({ holderWins, ...rest }) =>
      holderWins && rest.verdict !== 'too-few' ? { ...rest, holderWins } : [],
    )
    .sort((one, other) => other.holderWins.share - one.holderWins.share);
  if (judged.length === 0) return 'No continent was held early often enough to judge it.';
  const sentences = (['above', 'below'] as const).flatMap((verdict) => {
    const those = judged.filter((continent) => continent.verdict === verdict);
    const side = verdict === 'above' ? 'more' : 'less';
    return those.length > 0 ? `Early holders of ${namesOf(those)} won ${side} than an even share.` : [];
  });
  const [{ name, holderWins: best }, ...others] = judged;
  const [least] = intervalAmong(judged.length, best);
  if (
    others.length > 0 &&
    others.every(({ holderWins }) => intervalAmong(judged.length, holderWins)[1] < least)
  )
    sentences.push(
      `Those of ${name} won most often: ${spellShare(best.share)} (${spellShareInterval(best.shareInterval)}).`,
    );
  return (
    sentences.join(' ') ||
    'The games do not show that early holders of any continent win more or less than others.'
  );
}

import {
  accept,
  type GameTypes,
  parseJson,
  parseSettings,
  pick,
  type Result,
  type SettingValues,
} from '@parlor/core';
import {
  damagedJson,
  damagedText,
  demand,
  demandOneLine,
  type FuzzTarget,
  sampleMatches,
} from '@parlor/core/testing/fuzz';
import { GAMES } from '@parlor/core/testing/games';
import type { Advice } from '../../coach.ts';
import type { Adviser } from '../../expert.ts';
import { farkleAdviser } from '../../farkle/adviser.ts';
import { mancalaAdviser } from '../../mancala/adviser.ts';
import { miaAdviser } from '../../mia/adviser.ts';
import type { SolverCache } from '../../tables/index.ts';
import { yatzyAdviser } from '../../yatzy/adviser.ts';

export const ADVISERS: Readonly<Record<string, Adviser>> = {
  farkle: farkleAdviser,
  yatzy: yatzyAdviser,
  mia: miaAdviser,
  mancala: mancalaAdviser,
};

/** A short form as it follows `parlor advise GAME`, less any `--set`. */
function fromShortForm<T extends GameTypes>(
  { fromWords }: Adviser<T>,
  text: string,
  settings: T['settings'],
): Result<unknown> {
  const [words, ...flags] = text.split(' --').map((part) => part.split(' '));
  return fromWords(
    words,
    Object.fromEntries(flags.map(([name, ...value]) => [name, value.join(' ')])),
    settings,
  );
}

function checkAdvice({ options }: Advice<unknown>): void {
  demand(options.length > 0, 'An accepted position has no move.');
  demand(
    options.every(({ value }) => Number.isFinite(value)),
    'A value is no number.',
  );
  for (const { label, reason } of options) {
    demandOneLine(`${label} ${reason}`);
    demand(!/NaN|undefined|Infinity/.test(label + reason), `A reason has a gap: ${reason}`);
  }
}

async function attemptsAt(
  game: string,
  set: readonly string[],
  store: SolverCache,
): Promise<FuzzTarget['attempt'][]> {
  const adviser = ADVISERS[game];
  const read = parseSettings<SettingValues>(GAMES[game].settings, set);
  if (!read.ok) return [];
  const settings = read.value;
  const tables = await store.load(adviser.tables(settings));
  const shortForms = adviser.examples.map((example) => example.split(' ').slice(3).join(' '));
  // Some advisers take a bot's view as it is.
  const positions = [
    ...shortForms
      .map((text) => fromShortForm(adviser, text, settings))
      .flatMap((form) => (form.ok ? [form.value] : [])),
    ...sampleMatches(GAMES[game], 20).map((match) => match.view(match.actor ?? 0)),
  ].filter((position) => adviser.read(position, settings).ok);
  return [
    (random) => {
      const isShort = random.below(4) === 0;
      const input = isShort
        ? damagedText(pick(shortForms, random), random)
        : damagedJson(pick(positions, random), random);
      return {
        input: `${game} ${set.join(' ')} ${input}`,
        read: () => {
          const position = isShort ? fromShortForm(adviser, input, settings) : parseJson(input);
          const answer = position.ok ? adviser.read(position.value, settings) : position;
          return answer.ok ? accept(() => checkAdvice(answer.value(tables))) : answer;
        },
      };
    },
  ];
}

/**
 * Positions as JSON and in the short form. An accepted one gets advice.
 * `sets` lists the settings to try, as for `--set`; each is tried in the games that take it.
 */
export async function positionTarget(
  store: SolverCache,
  sets: readonly (readonly string[])[],
): Promise<FuzzTarget> {
  const attempts: FuzzTarget['attempt'][] = [];
  for (const game of Object.keys(ADVISERS))
    for (const set of sets) attempts.push(...(await attemptsAt(game, set, store)));
  return { usedOneIn: 100, attempt: (random) => pick(attempts, random)(random) };
}

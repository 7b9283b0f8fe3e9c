import { availableParallelism } from 'node:os';
import { exchangeLines, type OutsideBot, type Trial, trialGames } from '@parlor/arena/outside';
import pLimit from 'p-limit';
import { startProgress } from '../progress.ts';
import type { Entrants, LeftOut } from './enrolment.ts';

const TRIAL_GAMES = 3;

/** A bot that gets through one game can play. Its later faults cost it only those games. */
async function whyLeftOut(trial: Trial, bot: OutsideBot, games: number): Promise<LeftOut | undefined> {
  let leftOut: LeftOut | undefined;
  for await (const { fault, decisions } of trialGames(trial, bot, games)) {
    if (!fault?.fault) return undefined;
    leftOut ??= { name: bot.name, reason: fault.fault, details: exchangeLines(fault) };
    // One that never answers would use up the time for start-up again.
    if (decisions === 0 && fault.received === '') break;
  }
  return leftOut;
}

/** Tries each bot in a few games, and moves those that cannot play to the ones left out. */
export async function admit(
  trial: Trial,
  entrants: Entrants,
  { atOnce = availableParallelism(), games = TRIAL_GAMES } = {},
): Promise<Entrants> {
  const { bots, students } = entrants;
  const progress = startProgress();
  let tried = 0;
  const verdicts = await pLimit(atOnce)
    .map(bots, (bot) => {
      progress.update(tried / bots.length, `Checking ${bot.name}`);
      return whyLeftOut(trial, bot, games).finally(() => tried++);
    })
    .finally(progress.end);
  const failed = new Map(bots.map(({ name }, index) => [name, verdicts[index]]));
  return {
    students: students.map((student) => ({
      ...student,
      reason: failed.get(student.player)?.reason ?? student.reason,
    })),
    bots: bots.filter(({ name }) => failed.get(name) === undefined),
    leftOut: [
      ...entrants.leftOut,
      ...students.flatMap(({ name, player }) => {
        const verdict = failed.get(player);
        return verdict ? { ...verdict, name } : [];
      }),
    ],
  };
}

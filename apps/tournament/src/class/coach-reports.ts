import { join } from 'node:path';
import { type Coach, coachFor } from '@parlor/ai';
import { coachOf, coachRefusal, saveRecord } from '@parlor/arena';
import {
  assess,
  type Assessment,
  assessmentLines,
  type CoachingDependencies,
  type PlayersGame,
} from '@parlor/arena/coaching';
import { type Run, type SampleGame, sampleRecord } from '@parlor/arena/runs';
import type { Summary } from '@parlor/arena/tournament';
import { replay, termsOf } from '@parlor/core';
import pLimit from 'p-limit';
import { askCommand, replayCommand } from '../reports/command.ts';
import { type Student, typedProgram } from './student.ts';

/** Of each bot. The coach's budget of decisions is spread over them. */
export const GAMES_REVIEWED = 10;

/** With fewer, the median would tell of a classmate. */
const FEWEST_FOR_MEDIAN = 5;

function gamesOf(run: Run, samples: readonly SampleGame[], player: string): PlayersGame[] {
  const own = samples.filter(({ players }) => players.includes(player)).slice(0, GAMES_REVIEWED);
  return own.flatMap((sample) => {
    const record = sampleRecord(run, sample);
    if (record === undefined || !replay(run.game, record).ok) return [];
    return { label: `game ${sample.number}`, record, seat: sample.players.indexOf(player) };
  });
}

const moveFile = ({ name }: Student, index: number): string => `${name}.move-${index + 1}.json`;

function comparisonOf({ scale }: Coach, found: readonly (Assessment | string)[]): string | undefined {
  const means = found
    .flatMap((one) => (typeof one === 'string' ? [] : (one.meanCost ?? [])))
    .sort((one, other) => one - other);
  if (means.length < FEWEST_FOR_MEDIAN) return undefined;
  const median = (means[(means.length - 1) >> 1] + means[means.length >> 1]) / 2;
  return `The class's median is ${scale.showCost(median)}.`;
}

/** The coach's part of each author's report, by its name. The games that it names are written among the reports. */
export async function coachReports(
  run: Run,
  { standings }: Summary,
  samples: readonly SampleGame[],
  authors: readonly Student[],
  { reports: folder, decisions }: { readonly reports: string; readonly decisions?: number },
  dependencies: CoachingDependencies,
): Promise<Map<string, string[]>> {
  const { game, timeMs } = run;
  const classCoach = (): Coach => coachFor(coachOf(game), run.seats);
  let done = 0;
  /** Or why there is none. */
  async function assessed(author: Student): Promise<Assessment | string> {
    if (decisions === 0) return 'Its moves were not reviewed: this tournament was run without the coach.';
    const games = gamesOf(run, samples, author.player);
    if (games.length === 0) return 'Its moves were not reviewed: none of its games was kept for the coach.';
    const refusal = coachRefusal(game, termsOf(games[0].record));
    if (refusal !== undefined) return `Its moves were not reviewed. ${refusal}`;
    const coach = classCoach();
    await dependencies.tables.load(coach.tables(run.settings), dependencies.onProgress);
    dependencies.onProgress?.('The coach reviews the class', done++ / authors.length);
    const found = await assess(game, games, decisions ?? coach.budget, {
      ...dependencies,
      onProgress: undefined,
    });
    for (const [index, move] of found.costliest.entries())
      await saveRecord(join(folder, moveFile(author, index)), move.game.record);
    return found;
  }
  const assessments = await pLimit(dependencies.pool.size).map(authors, assessed);
  const comparison = game.coach && comparisonOf(classCoach(), assessments);
  function linesOf(author: Student, found: Assessment | string): string[] {
    if (typeof found === 'string') return [found];
    const played = standings.find(({ player }) => player === author.player)?.games ?? found.games;
    const commands = found.costliest.map(({ id }, index) =>
      askCommand(moveFile(author, index), id, { game, bot: typedProgram(author), timeMs }),
    );
    const lines = assessmentLines(found, classCoach(), { played, commands, comparison });
    if (commands.length === 0) return lines;
    return [
      ...lines,
      '',
      'The .json files come with this report. Put them in a folder with what you handed in, and run the commands there.',
      `To watch the first of these games in a browser: ${replayCommand(moveFile(author, 0), game)}`,
    ];
  }
  return new Map(authors.map((author, place) => [author.name, linesOf(author, assessments[place])]));
}

import { isDeepStrictEqual } from 'node:util';
import { type Option, verdictOn } from '@parlor/ai';
import { coachOf, type GameDefinition } from '@parlor/arena';
import { adviceFor, type CoachingDependencies, costsSomething } from '@parlor/arena/coaching';
import {
  accept,
  conform,
  type GameRecord,
  IDLE_ORDER,
  Match,
  type MatchSetup,
  refuse,
  type Result,
  type Seat,
  type Step,
} from '@parlor/core';
import type { Answer, Marking, Posed } from '../api/exercises.ts';
import { logAfter, retakeAll, updatesBetween } from '../client/steps.ts';
import type { ValuedMove } from '../protocol/messages.ts';
import { aboutGame, labelled } from './audience.ts';
import { valued } from './coach.ts';
import { extrasOf } from './extras.ts';

const MOST_OPTIONS = 3;
/** An estimate cannot tell two moves apart that differ by less than this share of a blunder. */
const NOISE = 1 / 12;

/** A decision: a match's set-up, and the legal steps that led to it. An unfinished record is one. */
export interface Position extends MatchSetup {
  readonly steps: readonly Step[];
  /** The move that was made there, to be shown beside the best. */
  readonly played?: unknown;
}

/** The decision that follows so many of a record's steps. Undefined if no move was made there. */
export function positionAt(record: GameRecord, step: number): Position | undefined {
  const next = step >= 0 ? record.steps.at(step) : undefined;
  return next && 'action' in next
    ? { ...record, steps: record.steps.slice(0, step), played: next.action }
    : undefined;
}

function matchAt(game: GameDefinition, position: Position): { match: Match; seat: Seat } {
  const match = new Match(game, position);
  retakeAll(match, position.steps);
  if (match.actor === undefined) throw new Error('A finished match cannot be posed.');
  return { match, seat: match.actor };
}

/** On a score pad: dice or points were entered there, and nothing was decided. */
export const awaitsEntry = (game: GameDefinition, position: Position): boolean =>
  game.pad?.awaitsEntry(matchAt(game, position).match.view('host')) ?? false;

/** What the seat that is to decide may know of the position. */
export function pose(game: GameDefinition, position: Position): Posed {
  const { match, seat } = matchAt(game, position);
  const { lookback, pastViews } = extrasOf(game);
  const step = position.steps.length;
  const updates = updatesBetween(game, position, seat, [Math.max(0, step - lookback), step]);
  const names = position.seats.map(({ name }) => name);
  const view = match.view(seat);
  return {
    about: { ...aboutGame(game, position), round: 1, bots: [], noHints: null },
    players: position.seats.map(({ name, rights }, other) => ({
      name,
      bot: !rights.person && other !== seat,
    })),
    ...{ seat, step, view },
    text: game.show?.(view),
    choices: labelled(game, match.choices()),
    past: updates.map(({ events, view }) => (pastViews ? { events, view } : { events })),
    log: logAfter(game.commentary, { names, terms: match.terms }, updates),
  };
}

function actionOf(
  game: GameDefinition,
  { match, seat }: ReturnType<typeof matchAt>,
  answer: Exclude<Answer, { type: 'reveal' }>,
): Result<unknown> {
  const ordered = answer.type === 'order' && game.orders?.follow(answer.order, match.view(seat), match.terms);
  if (answer.type === 'order' && !ordered) return refuse(IDLE_ORDER);
  const given = answer.type === 'play' ? answer.action : ordered && ordered.action;
  const action = conform(game.action, given, 'action');
  const refusal = action.ok ? match.check(action.value) : undefined;
  return refusal === undefined ? action : refuse(refusal);
}

/** Values an answer, or says why it is no legal move. A wrong one is told nothing of the better move. */
export async function mark(
  game: GameDefinition,
  position: Position,
  answer: Answer,
  dependencies: CoachingDependencies,
): Promise<Result<Marking>> {
  const at = matchAt(game, position);
  const given = answer.type === 'reveal' ? undefined : actionOf(game, at, answer);
  if (given?.ok === false) return given;
  const { scale } = coachOf(game, at.match.terms);
  const { played } = position;
  const advice = await adviceFor(game, at.match, dependencies, given ? given.value : played);
  const { exact, options } = advice;
  const [best] = options;
  const own = given && verdictOn(given.value, advice, scale);
  const isGames = (option: Option<unknown>, games?: Option<unknown>): boolean =>
    isDeepStrictEqual(option.action, games?.action);
  const near = own !== undefined && !exact && own.cost < NOISE * scale.blunder;
  const free = own !== undefined && !costsSomething(own.cost, scale);
  // A long list of moves holds only the likely ones, so the game's own may have to be asked for.
  const games =
    played !== undefined && (own === undefined || free || near)
      ? verdictOn(played, own ? await adviceFor(game, at.match, dependencies, played) : advice, scale).played
      : undefined;
  const right = free || (near && !isGames(own.played, games));
  const praise = own?.played === best ? 'Best move' : `${free ? 'As' : 'About as'} good as the best`;
  const attempt = own && {
    right,
    move: valued(own.played, best, scale),
    cost: own.cost,
    verdict: right ? praise : `That costs ${exact ? '' : 'about '}${scale.showChange(own.cost)}`,
  };
  if (attempt?.right === false) return accept({ scale: scale.name, exact, attempt });

  const shown = [...new Set([...options.slice(0, MOST_OPTIONS), ...(own ? [own.played] : [])])];
  if (games && !shown.some((option) => isGames(option, games))) shown.push(games);
  const solution = shown.map((option): ValuedMove => {
    const move = valued(option, best, scale);
    const notes = [move.note, option === own?.played ? 'yours' : isGames(option, games) && 'played'];
    return { ...move, note: notes.filter(Boolean).join(', ') };
  });
  return accept({ scale: scale.name, exact, attempt, solution });
}

import { randomInt } from 'node:crypto';
import type { SolverCache } from '@parlor/ai';
import { conform, grouped, Match, parseJson, printable, Purpose, quoted, seedAt, Stream } from '@parlor/core';
import { Failure, WrongCall } from '@parlor/platform';
import { type GameDefinition, previewedChoices } from '../game-definition.ts';
import { required } from '../options.ts';
import { namedAction } from '../outside/protocol.ts';
import { viewSpeller } from '../outside/speller.ts';
import { boardNamed, setupOf } from '../setup/index.ts';
import { readRequest, type Request, type RequestTo } from './requests.ts';
import { type Lineup, lineupOf, NO_BOTS, type Players, SeatedMatch } from './seating.ts';

const MOST_OPEN_MATCHES = 100_000;
const MOST_REQUESTS_IN_A_LINE = 1000;
const SEEDS = 2 ** 47;
const UNRECORDED = { keepSteps: false };

/** Only a map's file or a solver's table is waited for. */
type Answer = string | Promise<string>;

const once = <Value>(value: Value | Promise<Value>, answer: (value: Value) => Answer): Answer =>
  value instanceof Promise ? value.then(answer) : answer(value);

const botLuck = (seed: number): Stream => new Stream(seed, Purpose.decision);

const refusalOf = (reason: string): string => JSON.stringify({ error: printable(reason) });

/** One game's rules behind lines of JSON: see docs/engine.md. */
export class Engine {
  private readonly matches = new Map<number, SeatedMatch>();
  private opened = 0;
  private readonly spellView: (view: unknown) => string;
  /** A bot sends the same map with each view, and checking it takes longer than all the rest. */
  private lastMap: { readonly text: string; readonly board: unknown } | undefined;

  /** `pulse` is called often during long work, which it can end by throwing. */
  constructor(
    private readonly game: GameDefinition,
    private readonly solvers: Pick<SolverCache, 'load'>,
    private readonly pulse: () => void = () => undefined,
  ) {
    this.spellView = game.maps ? viewSpeller() : JSON.stringify;
  }

  /** The answer to a request, or to an array of them. */
  answer(line: string): Answer {
    const json = parseJson(line);
    if (!json.ok) return refusalOf(json.reason);
    return Array.isArray(json.value) ? this.answerEach(json.value) : this.answerOne(json.value);
  }

  private async answerEach(requests: readonly unknown[]): Promise<string> {
    if (requests.length > MOST_REQUESTS_IN_A_LINE)
      return refusalOf(`An array holds more than the limit of ${grouped(MOST_REQUESTS_IN_A_LINE)} requests.`);
    const answers: string[] = [];
    for (const request of requests) answers.push(await this.answerOne(request));
    return `[${answers.join()}]`;
  }

  private answerOne(json: unknown): Answer {
    const request = readRequest(json);
    if (!request.ok) return refusalOf(request.reason);
    try {
      const answer = this.carryOut(request.value);
      return typeof answer === 'string'
        ? answer
        : answer.catch((error: unknown) => this.explain(error, request.value));
    } catch (error) {
      return this.explain(error, request.value);
    }
  }

  private explain(error: unknown, request: Request): string {
    if (error instanceof Failure) return refusalOf(error.message);
    const imagined = 'match' in request ? this.matches.get(request.match)?.imagined : 'view' in request;
    if (!imagined || (error instanceof Error && 'syscall' in error)) throw error;
    return refusalOf('The view shows no position that this game can reach. Give one as Parlor sent it.');
  }

  private carryOut(request: Request): Answer {
    switch (request.do) {
      case 'new':
        return this.start(request);
      case 'from-view':
        return this.imagine(request);
      case 'play':
        return this.play(request);
      case 'clone':
        return this.clone(request);
      case 'playouts':
        return this.playOut(request);
      case 'drop':
        this.find(request.match);
        this.matches.delete(request.match);
        return `{"dropped":${request.match}}`;
    }
  }

  private start(request: RequestTo<'new'>): Answer {
    const { game } = this;
    const { map, players, seats = players?.length } = request;
    return once(map === undefined ? undefined : boardNamed(game, map), (board) => {
      const setup = setupOf(game, { ...request, board, seats, seed: request.seed ?? randomInt(SEEDS) });
      return this.openNew(new Match(game, setup, UNRECORDED), players, false);
    });
  }

  private imagine({ start, view, seed, players }: RequestTo<'from-view'>): Answer {
    const { game } = this;
    if (start.game !== game.name)
      throw new WrongCall(
        `This is the engine of ${game.name}, but the start line is of ${quoted(start.game)}.`,
      );
    const setup = setupOf(game, {
      ...{ seats: start.players.length, settings: start.settings, maxTurns: start.maxTurns },
      ...{ seed: seed ?? randomInt(SEEDS), board: game.maps && this.boardOf(start.map) },
    });
    const seen = required(conform(game.viewSchema, view, 'view'));
    const match = required(Match.fromView(game, setup, seen, UNRECORDED));
    return this.openNew(match, players, true);
  }

  private play(request: RequestTo<'play'>): string {
    const seated = this.find(request.match);
    const { match } = seated;
    if (match.actor === undefined) throw new WrongCall('The game is over.');
    if (request.choice === undefined && request.action === undefined)
      throw new WrongCall(
        `Give "choice" or "action", like {"do":"play","match":${request.match},"choice":0}.`,
      );
    const choices = request.choice === undefined ? [] : match.choices();
    const refusal = match.play(required(namedAction(this.game, choices, request)));
    if (refusal !== undefined) throw new WrongCall(`Illegal action: ${refusal}`);
    seated.letBotsMove(this.pulse);
    return this.describe(request.match, match);
  }

  private clone({ match: number, seed }: RequestTo<'clone'>): string {
    const { match, lineup, luck, imagined } = this.find(number);
    const newLuck = typeof seed === 'number' ? botLuck(seed) : luck.copy();
    return this.open(new SeatedMatch(this.game, match.fork(seed ?? undefined), lineup, newLuck, imagined));
  }

  private playOut({ match: number, players, count, seed }: RequestTo<'playouts'>): Answer {
    const { match } = this.find(number);
    const named = typeof players === 'string' ? match.setup.seats.map(() => players) : players;
    return once(lineupOf(this.game, match.terms, named, this.solvers), (lineup) =>
      JSON.stringify(this.meansOf(match, lineup, count, seed ?? randomInt(SEEDS))),
    );
  }

  private meansOf(match: Match, lineup: Lineup, count: number, seed: number): Record<string, number[]> {
    const [shares, totals] = [lineup.players.map(() => 0), lineup.players.map(() => 0)];
    for (let index = 0; index < count; index++) {
      const own = seedAt(seed, 0, index);
      const copy = match.fork(own);
      new SeatedMatch(this.game, copy, lineup, botLuck(own), false).letBotsMove(this.pulse);
      const { places = [], scores = [] } = copy.outcome ?? {};
      const winners = places.filter((place) => place === 1).length;
      places.forEach((place, seat) => {
        if (place === 1) shares[seat] += 1 / winners;
        totals[seat] += scores[seat];
      });
    }
    const means = (sums: readonly number[]): number[] => sums.map((sum) => sum / count);
    return { shares: means(shares), meanScores: means(totals) };
  }

  private find(number: number): SeatedMatch {
    const seated = this.matches.get(number);
    if (seated === undefined) throw new WrongCall(`There is no match ${number}.`);
    return seated;
  }

  private boardOf(map: unknown): unknown {
    const text = JSON.stringify(map ?? null);
    if (this.lastMap?.text !== text)
      this.lastMap = { text, board: required(conform(this.game.board, map, 'start.map')) };
    return this.lastMap.board;
  }

  private openNew(match: Match, players: Players | null | undefined, imagined: boolean): Answer {
    return once(players ? lineupOf(this.game, match.terms, players, this.solvers) : NO_BOTS, (lineup) => {
      const seated = new SeatedMatch(this.game, match, lineup, botLuck(match.setup.seed), imagined);
      seated.letBotsMove(this.pulse);
      return this.open(seated);
    });
  }

  private open(seated: SeatedMatch): string {
    if (this.matches.size >= MOST_OPEN_MATCHES)
      throw new Failure(
        `The limit of ${grouped(MOST_OPEN_MATCHES)} open matches is reached. Drop those that you are done with.`,
      );
    const answer = this.describe(this.opened + 1, seated.match);
    this.matches.set(++this.opened, seated);
    return answer;
  }

  private describe(number: number, match: Match): string {
    const { actor, outcome = null, terms } = match;
    const view = match.view(actor ?? 'public');
    const choices = actor === undefined ? [] : previewedChoices(this.game, view, terms);
    return `{"match":${number},"actor":${actor ?? null},"view":${this.spellView(view)},"choices":${JSON.stringify(choices)},"outcome":${JSON.stringify(outcome)}}`;
  }
}

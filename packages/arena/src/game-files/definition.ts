import { createHash } from 'node:crypto';
import { type BotKind, searchBot } from '@parlor/ai';
import { folded, type Game, grouped, listed, pick, printable } from '@parlor/core';
import type { Commentary } from '@parlor/observers';
import { BUILT_IN_GAMES } from '../catalogue.ts';
import type { GameDefinition } from '../game-definition.ts';
import type { Solitaire } from '../simulation/solitaire.ts';
import { type Draw, fileChance } from './file-chance.ts';
import type { GameCode } from './game-file.ts';
import { type FileTypes, gameOf, labelOf, MOST_STEPS } from './game.ts';
import { evaluate } from './module.ts';
import { FileRules } from './rules.ts';
import { expertOf, whyUnsolvable } from './solver/expert.ts';
import { inWords, isList, isObject } from './values.ts';

function botsOf(rules: FileRules, game: Game<FileTypes>): BotKind<FileTypes>[] {
  const random: BotKind<FileTypes> = {
    name: 'random',
    summary: 'Takes any of its choices, each as likely',
    create: () => ({ decide: (view, luck) => pick(rules.choices(view), luck) }),
  };
  const own = rules.botNames.map((name): BotKind<FileTypes> => ({
    name,
    summary: "One of the game file's own bots",
    create: () => ({ decide: (view, luck) => rules.decide(name, view, fileChance(luck)) }),
  }));
  return [random, ...own, ...(game.sample ? [searchBot(game)] : [])];
}

/** "threw 3 4, drew red". */
export function drawsInWords(draws: readonly Draw[]): string {
  const words = draws.map((draw, index) => {
    const [verb, value] =
      'die' in draw
        ? ['threw', draw.die]
        : 'pick' in draw
          ? ['drew', draw.pick]
          : ['shuffled to', draw.shuffle];
    const goesOn = index > 0 && 'die' in draw && 'die' in draws[index - 1];
    return goesOn ? ` ${inWords(value)}` : `${index > 0 ? ', ' : ''}${verb} ${inWords(value)}`;
  });
  return printable(words.join(''));
}

function commentaryOf(rules: FileRules): Commentary<FileTypes> {
  return {
    tell: (event, { names }) => {
      switch (event.type) {
        case 'start':
          return event.draws.length > 0 ? { text: `The set-up ${drawsInWords(event.draws)}.` } : undefined;
        case 'move': {
          const luck = event.draws.length > 0 ? `, and ${drawsInWords(event.draws)}` : '';
          return { seat: event.seat, text: `${names[event.seat]}: ${labelOf(rules, event.action)}${luck}` };
        }
        case 'forfeit':
          return { seat: event.seat, text: `${names[event.seat]} is out, which ends the game.` };
        case 'end': {
          if (event.cutOff)
            return { text: `The game is cut off as a draw after ${grouped(MOST_STEPS)} steps.` };
          if (names.length === 1) return { seat: 0, text: `${names[0]} ends with ${event.scores[0]}.` };
          const winners = names.filter((_, seat) => event.places[seat] === 1);
          return winners.length === 1
            ? { seat: event.places.indexOf(1), text: `${winners[0]} wins.` }
            : { text: `${listed(winners)} share the first place.` };
        }
      }
    },
  };
}

/** A view's fields, one a line, with a list of lists as rows. */
function fieldsOf(view: unknown): string {
  const rowsOf = (value: unknown): string[] =>
    isList(value) && value.some(isObject) ? value.map((row) => inWords(row)) : [inWords(value)];
  if (!isObject(view) || isList(view)) return rowsOf(view).join('\n');
  const fields = Object.entries(view).filter(([, value]) => value !== undefined);
  const width = Math.max(...fields.map(([key]) => key.length)) + 2;
  return fields
    .flatMap(([key, value]) =>
      rowsOf(value).map((row, index) => (index === 0 ? key : '').padEnd(width) + row),
    )
    .join('\n');
}

const SOLITAIRE: Solitaire<FileTypes> = {
  measure: 'final score',
  measured: 'score',
  bounds: () => [-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  columns: () => ['score', 'moves'],
  rowOf: (_, { scores, turns }) => [scores[0], turns],
};

/** Records and rows go by a game's name. */
export function checkName(rules: FileRules): void {
  if (BUILT_IN_GAMES.includes(folded(rules.name)))
    throw rules.mistake('name', `is that of a built-in game. Choose another, such as 'my-${rules.name}'.`);
}

function definitionOf(rules: FileRules, code?: GameCode): GameDefinition<FileTypes> {
  checkName(rules);
  const source = code && createHash('sha256').update(code.text).digest('hex');
  const game = { ...gameOf(rules), source };
  const [least, most] = rules.seats;
  const bots = botsOf(rules, game);
  const unsolvable = whyUnsolvable(rules);
  const expert = unsolvable === undefined ? expertOf(rules, game, code) : undefined;
  return {
    ...game,
    code,
    bots: expert ? [...bots, expert.master] : bots,
    solver: expert?.solver,
    coach: expert?.coach,
    adviser: expert?.adviser,
    puzzler: expert?.puzzler,
    unsolvable,
    solitaire: least === 1 ? SOLITAIRE : undefined,
    usualOpponents: new Array<string>(Math.min(Math.max(least, 2), most) - 1).fill(
      bots[bots.length - 1].name,
    ),
    commentary: commentaryOf(rules),
    hasSecrets: rules.hasSecrets,
    show: (view) =>
      (rules.text('show', view) ?? fieldsOf(view)).split(/\r?\n/).map(printable).join('\n').trimEnd(),
    label: (action) => labelOf(rules, action),
  };
}

/** A game from a game file's object. With no text to send to a thread, it runs on the calling one alone. */
export function defineGame(game: unknown): GameDefinition {
  const path = isObject(game) && typeof game.name === 'string' ? game.name : 'The game';
  return definitionOf(new FileRules(game, { path, lineOf: () => undefined }));
}

/** A game from a game file's text. */
export function compileGame(code: GameCode): GameDefinition {
  const { exported, origin } = evaluate(code);
  return definitionOf(new FileRules(exported, origin), code);
}

import { existsSync } from 'node:fs';
import { botRefusal, type GameDefinition, tablesFor } from '@parlor/arena';
import { askAgain, type Asked, isInstalled } from '@parlor/arena/outside';
import { counted, folded, type GameRecord, printable, termsOf } from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import * as z from 'zod';
import { authorsBot } from '../bot-options.ts';
import { withCoaching } from '../coaching.ts';
import { type GameFileOptions, openRecord } from '../game-options.ts';
import { print, printJson } from '../output.ts';

interface AskOptions extends GameFileOptions {
  readonly step?: number;
  readonly history?: boolean;
  readonly timeLimit?: number;
  readonly json?: boolean;
}

/** Line by line, so that the lines stay lines and nothing else steers the terminal. */
const passOn = (text: string): unknown => process.stderr.write(text.split(/\r?\n/).map(printable).join('\n'));

const WIDEST = 100;
const LONGEST_WHOLE_LINE = 600;
const MOST_ITEMS = 8;

const cut = (text: string): string => (text.length > WIDEST ? `${text.slice(0, WIDEST - 1)}…` : text);

const sentSchema = z.object({
  view: z.unknown(),
  events: z.array(z.unknown()),
  choices: z.array(z.unknown()),
});

/** A long question is given by its parts, with the latest events in words. */
function sentLines({ commentary }: GameDefinition, record: GameRecord, sent: string): string[] {
  if (sent.length <= LONGEST_WHOLE_LINE) return [`  sent      ${sent}`];
  const { view, events, choices } = sentSchema.parse(JSON.parse(sent));
  const info = { names: record.seats.map(({ name }) => name), terms: termsOf(record) };
  const told = events.flatMap((event) => commentary.tell(event, info)?.text ?? []).slice(-MOST_ITEMS);
  const fields = typeof view === 'object' && view !== null ? Object.entries(view) : [['', view]];
  const offered = choices.slice(0, MOST_ITEMS).map((choice, index) => `${index}: ${JSON.stringify(choice)}`);
  const part = (label: string, lines: readonly string[]): string[] =>
    lines.map((line, index) => cut(`  ${(index === 0 ? label : '').padEnd(10)}${line}`));
  return [
    `  sent      ${counted(events.length, 'event')} and ${counted(choices.length, 'choice')}; --json gives the whole line`,
    ...part('lately', told),
    ...part(
      'view',
      fields.map(([key, value]) => `${String(key)}: ${JSON.stringify(value)}`),
    ),
    ...part('choices', choices.length > MOST_ITEMS ? [...offered, '…'] : offered),
  ];
}

/** A file, folder or program of that name comes before a built-in bot. */
async function whoIsAsked(
  game: GameDefinition,
  record: GameRecord,
  words: readonly string[],
): Promise<Asked> {
  if (words.length === 0) return 'record';
  const typed = words.join(' ');
  const builtIn = game.bots.find(({ name }) => folded(name) === folded(typed))?.name;
  if (builtIn === undefined || existsSync(typed) || isInstalled(typed)) return authorsBot(words);
  const refusal = botRefusal(game, builtIn, termsOf(record));
  if (refusal !== undefined) throw new WrongCall(refusal);
  const specs = tablesFor(game, record.settings, [{ player: builtIn }]);
  return {
    builtIn,
    tables: await withCoaching({}, ({ tables, onProgress }) => tables.load(specs, onProgress)),
  };
}

export async function askBot(file: string, words: readonly string[], options: AskOptions): Promise<void> {
  const { game, record, exchanges } = await openRecord(file, options);
  const step = options.step ?? record.steps.findIndex((taken) => 'fault' in taken) + 1;
  const steps = counted(record.steps.length, 'step');
  if (step === 0) throw new WrongCall(`${file} has no fault. Choose one of its ${steps} with --step N.`);
  if (step > record.steps.length) throw new WrongCall(`${file} has only ${steps}.`);
  const { history } = options;
  const asked = await whoIsAsked(game, record, words);
  const { exchange, reply } = await askAgain(game, record, step, asked, {
    history,
    timeMs: options.timeLimit ?? exchanges.at(0)?.timeMs,
    onLog: passOn,
  });
  const { seat, ...recorded } = record.steps[exchange.step - 1];
  const { sent, received } = exchange;
  const answer = asked === 'record' ? undefined : { received, reply };
  if (answer && 'fault' in reply) process.exitCode = 1;
  if (options.json) return printJson({ step: exchange.step, seat, sent, ...answer, recorded });
  const spelled = (taken: typeof reply): string =>
    'fault' in taken ? `a fault: ${taken.fault}` : JSON.stringify(taken.action);
  print([
    `Step ${exchange.step}, for ${record.seats[seat].name}:`,
    ...sentLines(game, record, sent),
    ...(answer ? [`  received  ${received || '(nothing)'}`, `  now       ${spelled(reply)}`] : []),
    `  recorded  ${spelled(recorded)}`,
  ]);
}

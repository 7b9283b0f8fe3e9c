import { askAgain, type OutsideBot } from '@parlor/arena/outside';
import { counted, printable } from '@parlor/core';
import { WrongCall } from '@parlor/platform';
import { type GameFileOptions, openRecord } from '../game-options.ts';
import { print, printJson } from '../output.ts';

export interface AskOptions extends GameFileOptions {
  readonly step?: number;
  readonly history?: boolean;
  readonly json?: boolean;
}

/** Line by line, so that the lines stay lines and nothing else steers the terminal. */
const passOn = (text: string): unknown => process.stderr.write(text.split(/\r?\n/).map(printable).join('\n'));

export async function askBot(file: string, bot: OutsideBot, options: AskOptions): Promise<void> {
  const { game, record, exchanges } = await openRecord(file, options);
  const step = options.step ?? record.steps.findIndex((taken) => 'fault' in taken) + 1;
  const steps = counted(record.steps.length, 'step');
  if (step === 0) throw new WrongCall(`${file} has no fault. Choose one of its ${steps} with --step N.`);
  if (step > record.steps.length) throw new WrongCall(`${file} has only ${steps}.`);
  const { history } = options;
  const { exchange, reply } = await askAgain(game, record, step, bot, {
    history,
    timeMs: exchanges.at(0)?.timeMs,
    onLog: passOn,
  });
  const { seat, ...recorded } = record.steps[exchange.step - 1];
  if ('fault' in reply) process.exitCode = 1;
  const { sent, received } = exchange;
  if (options.json) return printJson({ step: exchange.step, seat, sent, received, reply, recorded });
  const spelled = (taken: typeof reply): string =>
    'fault' in taken ? `a fault: ${taken.fault}` : JSON.stringify(taken.action);
  print([
    `Step ${exchange.step}, for ${record.seats[seat].name}:`,
    `  sent      ${sent}`,
    `  received  ${received || '(nothing)'}`,
    `  now       ${spelled(reply)}`,
    `  recorded  ${spelled(recorded)}`,
  ]);
}

import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { type GameDefinition, gameWord } from '@parlor/arena';
import { isSourceName, runnerOf, SPARRING_PARTNER } from '@parlor/arena/outside';
import { listed, PERSON } from '@parlor/core';
import { Failure, writeWhole, WrongCall } from '@parlor/platform';
import { shellLine } from '@parlor/tournament/reports';
import { print } from '../output.ts';
import { type Language, LANGUAGES, STARTERS, starterText } from './bot-starters/index.ts';

export async function newBot(
  game: GameDefinition,
  chosen: string | undefined,
  { lang }: { readonly lang?: Language },
): Promise<void> {
  const language = lang ?? (/\.[cm]?js$/i.test(chosen ?? '') ? 'javascript' : 'python');
  const text = starterText(game, language);
  if (chosen === '-') return void process.stdout.write(text);
  const usual = STARTERS[language].file;
  const wished = chosen || usual;
  // The extension tells how a bot is run.
  const file = isSourceName(wished) ? wished : wished + extname(usual);
  if (runnerOf(file)?.[0] !== runnerOf(usual)?.[0]) {
    const mend = lang
      ? `End its name in ${extname(usual)}`
      : 'Name a .py or .js file, or write your own from parlor bot --help';
    throw new WrongCall(
      `${file} is no name for a bot in ${lang ?? listed(LANGUAGES, 'or')}, which is what would be written. ${mend}.`,
    );
  }
  if (existsSync(file)) throw new Failure(`Cannot write ${file}: file already exists.`);
  await writeWhole(file, text);
  const against = (opponent: string): string[] => [
    gameWord(game),
    '--bot',
    `mine=${file}`,
    '--players',
    `mine,${opponent}`,
  ];
  const next = [
    ['bot', 'check', gameWord(game), file],
    ['tournament', ...against(SPARRING_PARTNER)],
    ['play', ...against(PERSON)],
  ];
  print([
    `Wrote ${file}. Change decide() to make it your own. Then:`,
    ...next.map((words) => `  parlor ${shellLine(words)}`),
  ]);
}

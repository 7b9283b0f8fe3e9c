import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { SPARRING_PARTNER } from '@parlor/arena/outside';
import { type GameId, PERSON } from '@parlor/core';
import { makeFolder, systemFailure } from '@parlor/platform';
import { print } from '../output.ts';
import { type Language, STARTERS, starterText } from './bot-starters/index.ts';

export async function newBot(
  game: GameId,
  chosen: string | undefined,
  { lang }: { readonly lang?: Language },
): Promise<void> {
  const language = lang ?? (/\.[cm]?js$/i.test(chosen ?? '') ? 'javascript' : 'python');
  const text = starterText(game, language);
  if (chosen === '-') return void process.stdout.write(text);
  const file = chosen ?? STARTERS[language].file;
  await makeFolder(dirname(file));
  await writeFile(file, text, { flag: 'wx' }).catch((error: unknown) => {
    throw systemFailure(error, `write ${file}`);
  });
  const command = `${STARTERS[language].runner} ${/\s/.test(file) ? `'${file}'` : file}`;
  print([
    `Wrote ${file}. Change decide() to make it your own. Then:`,
    `  parlor bot check ${game} "${command}"`,
    `  parlor tournament ${game} --bot "mine=${command}" --players mine,${SPARRING_PARTNER}`,
    `  parlor play ${game} --bot "mine=${command}" --players ${PERSON},mine`,
  ]);
}

import type { GameDefinition } from '@parlor/arena';
import { messageSchemas } from '@parlor/arena/outside';
import { listed } from '@parlor/core';
import { type Command, Option } from 'commander';
import * as z from 'zod';
import { timeLimitOption } from '../bot-options.ts';
import { addHelp, gameArgument, gameFileOption, gamesInHelp, withGame } from '../game-options.ts';
import { jsonOption, rulesOption, seedOption, setOption, wholeNumberFrom } from '../options.ts';
import { printJson } from '../output.ts';
import { askBot } from './bot-ask.ts';
import { checkBots, USUAL_GAMES } from './bot-check.ts';
import { anonymousOption, botsOption } from './bot-class.ts';
import { newBot, newKit, readLanguage } from './bot-new.ts';
import { LANGUAGES } from './bot-starters/index.ts';

const MOST_CHECK_GAMES = 1000;
const COMMAND = 'the bot\'s file or folder, such as bot.py, or what starts it, such as "python3 bot.py"';

function printSchema(game: GameDefinition): void {
  const lines = z
    .object(messageSchemas(game))
    .describe(`The four lines of Parlor's protocol for ${game.title} bots`);
  printJson(
    z.toJSONSchema(lines, {
      // As input, objects are open to the fields that later versions may add.
      io: 'input',
      override: ({ jsonSchema }) => {
        delete jsonSchema.readOnly;
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      },
    }),
  );
}

export async function defineBotCommand(command: Command, args: readonly string[]): Promise<void> {
  const games = await gamesInHelp(args);
  command.description(
    'Start, try and debug a bot in any language. It reads one JSON object a line, and answers each "decide" with a line like {"id":7,"choice":0}. Bots run with your rights.',
  );
  addHelp(command, [
    'parlor bot new farkle --lang python',
    'parlor bot check farkle bot.py',
    'parlor tournament farkle --bot mine=bot.py --players mine,cautious',
  ]);

  const start = command
    .command('new')
    .description('write a short bot that works, and needs no library')
    .addArgument(gameArgument(games))
    .argument('[file]', 'a new file, or - for standard output (default: bot.py, Bot.java and so on)')
    .addOption(
      new Option(
        '--lang <language>',
        `${listed(LANGUAGES, 'or')} (default: python, or by the file's name)`,
      ).argParser(readLanguage),
    )
    .option('--search', 'a bot in Python that looks ahead, with the kit beside it')
    .action(withGame(newBot));
  addHelp(start, [
    'parlor bot new mia --lang javascript',
    'parlor bot new risk class/ada.py',
    'parlor bot new mancala deep.py --search',
  ]);

  const kit = command
    .command('kit')
    .description("write parlor.py: Parlor's rules for Python, to look ahead or to train with Gymnasium")
    .argument('[folder]', 'where to write it (default: here)')
    .action(newKit);
  addHelp(kit, ['parlor bot kit', 'parlor bot kit my-bot']);

  const check = command
    .command('check')
    .description('play a few games, and explain each fault; exit with 1 if there is one')
    .addArgument(gameArgument(games))
    .argument('[command...]', COMMAND)
    .addOption(botsOption('check a whole class as a tournament would, and play no more'))
    .addOption(anonymousOption())
    .option('--bot-reports <dir>', 'with --bots, write a report there for each author whose bot cannot play')
    .option(
      '--games <g>',
      `games to play (default: ${USUAL_GAMES}); with --bots, the most that an entry gets to finish one`,
      wholeNumberFrom(1, MOST_CHECK_GAMES),
    )
    .option('--map <map>', 'a map file or name, in a game that has maps')
    .addOption(rulesOption())
    .addOption(setOption())
    .addOption(seedOption())
    .addOption(timeLimitOption())
    .addOption(jsonOption())
    .action(withGame(checkBots));
  addHelp(
    check,
    [
      'parlor bot check mia "node bot.js"',
      'parlor bot check risk "java -jar bot.jar" --map rome',
      'parlor bot check mia --bots class',
    ],
    games,
  );

  const ask = command
    .command('ask')
    .description('put one recorded decision to a bot again, with no time limit')
    .argument('<file>', 'a game from --bot-log or --records')
    .argument('[command...]', `${COMMAND}, or a built-in bot's name. With none, the question is only shown`)
    .option(
      '--step <n>',
      'the decision, by its id (default: the first fault)',
      wholeNumberFrom(1, Number.MAX_SAFE_INTEGER),
    )
    .option('--history', "first put the seat's earlier decisions to it too")
    .addOption(timeLimitOption("the time that it is told it has (default: a log's own, or 1000)"))
    .addOption(gameFileOption('the game file that it was played by'))
    .addOption(jsonOption())
    .action(askBot);
  addHelp(ask, [
    'parlor bot ask log/game-007.bots.json "python3 bot.py" --step 12',
    'parlor bot ask log/game-007.bots.json random --step 12',
    'parlor bot ask log/game-007.bots.json "node --inspect-brk bot.js"',
  ]);

  const schema = command
    .command('schema')
    .description("print a game's lines as JSON Schema: settings, views, events and actions")
    .addArgument(gameArgument(games))
    .action(withGame(printSchema));
  addHelp(schema, ['parlor bot schema risk > risk.schema.json']);
}

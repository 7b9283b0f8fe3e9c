import { MOST_GAMES_IN_RUN, usualGames } from '@parlor/arena/runs';
import type { Hypotheses } from '@parlor/arena/statistics';
import { type Command, InvalidArgumentError } from 'commander';
import { botLogOption, botOption, timeLimitOption } from '../bot-options.ts';
import { addHelp, gameArgument, gamesInHelp } from '../game-options.ts';
import {
  commaList,
  decisionsOption,
  maxTurnsOption,
  rulesOption,
  seedOption,
  setOption,
  wholeNumberFrom,
  workersOption,
} from '../options.ts';
import { reportOption } from '../reports.ts';
import { anonymousOption, botReportsOption, botsOption } from './bot-class.ts';
import { addRunOptions, runAction } from './run-options.ts';
import { planTournament } from './tournament-plan.ts';

const MOST_SEATS = 100;
const MOST_ELO = 1000;

function hypotheses(text: string): Hypotheses {
  // PowerShell hands on a bare 0,10 as "0 10".
  const elos = text
    .trim()
    .split(/\s*,\s*|\s+/)
    .map((part) => (/^[+-]?(\d+\.?\d*|\.\d+)$/.test(part) ? Number(part) : NaN));
  const [elo0, elo1] = elos;
  if (elos.length === 2 && -MOST_ELO <= elo0 && elo0 < elo1 && elo1 <= MOST_ELO) return { elo0, elo1 };
  throw new InvalidArgumentError(
    `Give two numbers from -${MOST_ELO} to ${MOST_ELO}, the lower first, such as 0,10.`,
  );
}

export async function defineTournamentCommand(command: Command, args: readonly string[]): Promise<void> {
  const games = await gamesInHelp(args);
  command
    .description(
      'Play bots against each other, and tell who is better. Each seed is played through every rotation of the seats. Ctrl-C prints the standings so far, and the command that resumes.',
    )
    .addArgument(gameArgument(games, '[game]'))
    .option('--players <list>', 'a comma list of bots; a name may repeat', commaList)
    .option(
      '--gauntlet <list>',
      'a comma list of opponents: each player meets them alone, with the same dice',
      commaList,
    )
    .option(
      '--maps <list>',
      'a comma list of map names, files or folders, in a game that has maps',
      commaList,
    )
    .option(
      '--games <g>',
      `games for each map and table (default: ${usualGames(false)}); with --sprt, the cap (default: ${usualGames(true)})`,
      wholeNumberFrom(1, MOST_GAMES_IN_RUN),
    )
    .addOption(maxTurnsOption())
    .option(
      '--seats <k>',
      'players at a table; every such table plays (default: as many as fit)',
      wholeNumberFrom(2, MOST_SEATS),
    )
    .option(
      '--independent',
      'give each game its own seed; best for measuring the seats among copies of one bot',
    )
    .option(
      '--sprt <elo0,elo1>',
      'stop once the first player is shown to be better than the second, or not',
      hypotheses,
    )
    .addOption(botOption())
    .addOption(
      botsOption(
        'check and enter a class: a folder of programs, or a download from Canvas or Moodle; they meet in pairs',
      ),
    )
    .addOption(anonymousOption())
    .addOption(
      decisionsOption(
        "with --bots, how many of each bot's decisions the coach values; 0 for none (default: the game's budget)",
        0,
      ),
    )
    .addOption(botReportsOption())
    .addOption(timeLimitOption())
    .addOption(botLogOption())
    .addOption(rulesOption())
    .addOption(setOption())
    .addOption(seedOption())
    .addOption(workersOption())
    .option('--watch', 'tell each game, move by move, on standard error')
    .option('--records <dir>', 'write each game to a file that parlor replay reads')
    .addOption(reportOption());
  addRunOptions(command).action(runAction(planTournament));
  addHelp(
    command,
    [
      'parlor tournament risk --players aggressive,benevolent,random,cheater --maps world,rome --games 4 --max-turns 30',
      'parlor tournament risk --players aggressive,benevolent,random --seats 2 --max-turns 50 --json',
      'parlor tournament risk --players aggressive,random --sprt 0,50',
      'parlor tournament farkle --bot "mine=python3 bot.py" --players mine,cautious',
      'parlor tournament farkle --players master,master --independent --games 100000 --set minimum=500',
      'parlor tournament mia --bots class --games 20',
      'parlor tournament mia --bots class --gauntlet honest,random --anonymous --games 20',
      'parlor tournament farkle --players greedy,cautious --games 1000000 --queue redis://localhost',
      'parlor tournament --list',
    ],
    games,
  );
}

import { spellShare } from '@parlor/arena/tournament';
import { grouped, printable } from '@parlor/core';
import {
  commonestMistake,
  type DojoBoard,
  type DojoStanding,
  type Losses,
  placeOf,
} from '@parlor/observers/mia';
import { inColumns } from '@parlor/platform/width';

const LEADERS_IN_A_LINE = 8;

/** What `--json` prints. */
interface DojoSummary {
  readonly game: 'mia';
  readonly seed: number;
  readonly rounds: number;
  readonly standings: readonly {
    readonly player: string;
    readonly builtIn: boolean;
    readonly points: number;
    readonly rounds: number;
    readonly share: number;
    readonly losses: Losses;
  }[];
}

const shareOf = ({ points, rounds }: DojoStanding): number => (rounds === 0 ? 0 : points / rounds);

const spellRounds = (rounds: number): string => `${grouped(rounds)} ${rounds === 1 ? 'round' : 'rounds'}`;

export const dojoSummary = ({ rounds, standings }: DojoBoard, seed: number): DojoSummary => ({
  game: 'mia',
  seed,
  rounds,
  standings: standings.map((standing) => ({
    player: standing.player,
    builtIn: standing.presence === 'built-in',
    points: standing.points,
    rounds: standing.rounds,
    share: shareOf(standing),
    losses: standing.losses,
  })),
});

export function leadersLine({ rounds, standings }: DojoBoard): string {
  const leaders = standings.slice(0, LEADERS_IN_A_LINE).map(({ player, points }) => `${player} ${points}`);
  const more = standings.length - leaders.length;
  return `After ${spellRounds(rounds)}: ${leaders.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

export function dojoText({ rounds, standings }: DojoBoard, seed: number): string[] {
  const heading = `Mia dojo: ${spellRounds(rounds)}, seed ${seed}`;
  if (standings.length === 0) return [heading, 'Nobody registered.'];
  const rows = standings.map((standing) => {
    const reason = commonestMistake(standing.losses);
    return [
      String(placeOf(standing, standings)),
      printable(standing.player),
      grouped(standing.points),
      grouped(standing.rounds),
      standing.rounds === 0 ? '-' : spellShare(shareOf(standing)),
      reason === undefined ? '' : `${reason} (${grouped(standing.losses[reason])})`,
    ];
  });
  const headings = ['', 'player', 'points', 'rounds', 'share', 'commonest mistake'];
  return [heading, '', ...inColumns([headings, ...rows], ['right', 'left', 'right', 'right', 'right'])];
}

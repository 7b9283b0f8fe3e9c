// Made by bench/makers/anchors.ts.

interface Ladder {
  readonly game: string;
  /** The settings that it holds for. The first ladder that fits a game counts. */
  readonly when: Readonly<Record<string, string>>;
  /** The weakest first. */
  readonly bots: Readonly<Record<string, readonly [rating: number, standardError: number]>>;
}

export const LADDERS: readonly Ladder[] = [
  {
    game: 'risk',
    when: {},
    bots: {
      aggressive: [457, 365],
      benevolent: [507, 316],
      random: [815, 131],
      easy: [1560, 23],
      search: [1837, 127],
      medium: [1848, 16],
      turtle: [1989, 20],
      hunter: [1999, 20],
      hard: [2001, 9],
      builder: [2030, 19],
      master: [2663, 51],
    },
  },
  {
    game: 'farkle',
    when: {},
    bots: {
      random: [853, 10],
      easy: [1271, 5],
      cautious: [1470, 4],
      aggressive: [1481, 4],
      search: [1586, 67],
      greedy: [1587, 4],
      master: [1605, 4],
    },
  },
  {
    game: 'yatzy',
    when: { order: 'forced' },
    bots: {
      random: [679, 69],
      greedy: [1419, 15],
      search: [1421, 137],
      easy: [1450, 15],
      medium: [1563, 15],
      average: [1572, 15],
      master: [1574, 15],
      hard: [1575, 15],
    },
  },
  {
    game: 'yatzy',
    when: {},
    bots: {
      random: [68, 246],
      easy: [1309, 13],
      greedy: [1415, 11],
      search: [1416, 93],
      medium: [1510, 11],
      hard: [1634, 12],
      average: [1716, 13],
      master: [1730, 13],
    },
  },
  {
    game: 'mia',
    when: {},
    bots: {
      random: [975, 21],
      bluffer: [1169, 13],
      honest: [1473, 7],
      sceptic: [1550, 7],
      equilibrium: [1572, 7],
      search: [1608, 37],
      master: [1628, 7],
    },
  },
  {
    game: 'mancala',
    when: { mode: 'kalah' },
    bots: {
      random: [536, 63],
      greedy: [1012, 34],
      easy: [1250, 28],
      search: [1407, 117],
      medium: [1538, 37],
      hard: [1807, 26],
      master: [1985, 104],
    },
  },
  {
    game: 'mancala',
    when: { mode: 'arcade' },
    bots: {
      random: [718, 58],
      greedy: [1164, 32],
      easy: [1471, 25],
      medium: [1512, 26],
      hard: [1526, 26],
      search: [1624, 117],
      master: [1704, 104],
    },
  },
  {
    game: 'mancala',
    when: {},
    bots: {
      random: [702, 21],
      greedy: [992, 16],
      easy: [1307, 15],
      search: [1464, 61],
      medium: [1506, 16],
      hard: [1777, 21],
      master: [1954, 28],
    },
  },
];

export const HELP: readonly string[] = [
  'Bots play each other. A block is one seed, played once for each rotation of the seats, so that everyone meets much the same luck.',
  "A player's share counts a win as 1, and splits a draw among those who drew. Its interval holds the true share 95 times in 100, and narrows as more blocks are played.",
  'Elo ratings come from who finished ahead of whom, and average 0. A player who is 100 above another finishes ahead of it 64 times in 100.',
];

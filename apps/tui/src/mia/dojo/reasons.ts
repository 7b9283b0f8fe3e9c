import { LOSS_REASONS, type LossReason } from '@parlor/observers/mia';

interface Wording {
  /** Two rows of at most six letters. */
  readonly heading: readonly [string, string];
  /** At most nine letters. */
  readonly short: string;
  readonly long: string;
  /** Whether it points to a bug in the bot, rather than to luck or judgement. */
  readonly slip: boolean;
}

export const WORDINGS: Readonly<Record<LossReason, Wording>> = {
  CAUGHT_BLUFFING: { heading: ['caught', 'lying'], short: 'caught', long: 'caught lying', slip: false },
  SEE_FAILED: { heading: ['wrong', 'see'], short: 'wrong see', long: 'doubted the truth', slip: false },
  MIA: { heading: ['rival', 'Mia'], short: 'Mia', long: "another's Mia", slip: false },
  LIED_ABOUT_MIA: { heading: ['false', 'Mia'], short: 'false Mia', long: 'lied about Mia', slip: false },
  ANNOUNCED_LOSING_DICE: { heading: ['too', 'low'], short: 'too low', long: 'announced too low', slip: true },
  SEE_BEFORE_FIRST_ROLL: {
    heading: ['early', 'see'],
    short: 'early see',
    long: 'saw before a roll',
    slip: true,
  },
  DID_NOT_TAKE_TURN: { heading: ['no', 'turn'], short: 'no turn', long: 'took no turn', slip: true },
  DID_NOT_ANNOUNCE: { heading: ['no', 'dice'], short: 'no dice', long: 'did not announce', slip: true },
};

export const HELP: readonly string[] = [
  'A player gets a point for each round that he joins and does not lose. Share is points a round. The trend is the share over ten seconds at a time, on one scale for all players.',
  "The reasons are shares of each player's losses. Red ones point to a bug; a rival's Mia is no mistake. A name with ? has stopped answering, and one with × has left.",
  `In the protocol's words: ${LOSS_REASONS.map((reason) => `"${WORDINGS[reason].heading.join(' ')}" is ${reason}`).join(', ')}.`,
];

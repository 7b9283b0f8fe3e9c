import { Match, type Player, playStep, type Reply, seatPlayers } from '@parlor/core';
import { CHECK, LOOK, mia, type MiaAction, type MiaTypes, type PenaltyReason } from '@parlor/core/mia';
import { type DojoRound, LOSS_REASONS, type LossReason } from '@parlor/observers/mia';
import { type Answer, spellDice } from './wire.ts';

export const ONE_ROUND = { settings: { ...mia.settings.defaults, rounds: 1 }, board: null, maxTurns: null };

const RIGHTS = { person: false, cheat: false };

const REASONS: Readonly<Record<Exclude<PenaltyReason, 'forfeit'>, LossReason>> = {
  'caught-lying': 'CAUGHT_BLUFFING',
  'checked-wrongly': 'SEE_FAILED',
  'too-low': 'ANNOUNCED_LOSING_DICE',
  mia: 'MIA',
  'false-mia': 'LIED_ABOUT_MIA',
};

/** Puts a question to one client. Undefined when no fitting answer came in time. */
export type Ask = (message: string, keywords: readonly Answer['keyword'][]) => Promise<MiaAction | undefined>;

export interface Entrant {
  readonly name: string;
  /** A built-in bot, or the way to ask a client. */
  readonly plays: Player<MiaTypes> | Ask;
}

type Broadcast = (message: string) => void;

const fault = (reason: LossReason): Reply<MiaTypes> => ({ fault: reason });

function clientPlayer(
  name: string,
  ask: Ask,
  match: Match<MiaTypes>,
  broadcast: Broadcast,
): Player<MiaTypes> {
  return {
    awaited: true,
    decide: async ({ phase, roll }) => {
      if (phase === 'check-or-roll') {
        const action = await ask('YOUR TURN', ['ROLL', 'SEE']);
        if (action === undefined) return fault('DID_NOT_TAKE_TURN');
        if (action !== CHECK || match.check(action) === undefined) return { action };
        broadcast(`PLAYER WANTS TO SEE;${name}`);
        return fault('SEE_BEFORE_FIRST_ROLL');
      }
      // The protocol has no blind announcement.
      if (roll === null) return { action: LOOK };
      const action = await ask(`ROLLED;${spellDice(roll)}`, ['ANNOUNCE']);
      return action === undefined ? fault('DID_NOT_ANNOUNCE') : { action };
    },
  };
}

function faultOf({ steps }: Match<MiaTypes>): LossReason {
  const last = steps[steps.length - 1];
  const reason = LOSS_REASONS.find((known) => 'fault' in last && last.fault === known);
  if (reason === undefined) throw new Error(`A built-in bot forfeited: ${JSON.stringify(last)}`);
  return reason;
}

/** Plays a match of one round, and tells everyone its public events in the protocol's words. */
export async function playRound(
  number: number,
  seed: number,
  entrants: readonly Entrant[],
  broadcast: Broadcast,
): Promise<DojoRound> {
  const seats = entrants.map(({ name }) => ({ name, player: name, rights: RIGHTS }));
  const match = new Match(mia, { ...ONE_ROUND, seats, seed });
  const players = entrants.map(({ name, plays }) =>
    typeof plays === 'function' ? clientPlayer(name, plays, match, broadcast) : plays,
  );
  const nameOf = (seat: number): string => entrants[seat].name;
  const order = match.view('public').order.map(nameOf);
  let result: DojoRound | undefined;

  seatPlayers(match, players);
  match.listen(() => {
    for (const event of match.latestEvents('public')) {
      if (event.type === 'rolled') broadcast(`PLAYER ROLLS;${nameOf(event.seat)}`);
      else if (event.type === 'announced')
        broadcast(`ANNOUNCED;${nameOf(event.seat)};${spellDice(event.value)}`);
      else if (event.type === 'checked') broadcast(`PLAYER WANTS TO SEE;${nameOf(event.seat)}`);
      else if (event.type === 'shown') broadcast(`ACTUAL DICE;${spellDice(event.roll)}`);
      else if (event.type === 'penalised') {
        const reason = event.reason === 'forfeit' ? faultOf(match) : REASONS[event.reason];
        result = { players: order, losers: event.seats.map(nameOf), reason };
        broadcast(`PLAYER LOST;${result.losers.join(',')};${reason}`);
      }
    }
  });
  broadcast(`ROUND STARTED;${number};${order.join(',')}`);
  for (let seat = match.actor; seat !== undefined; seat = match.actor)
    await playStep(match, seat, players[seat]);
  if (result === undefined) throw new Error('A round ends with a penalty.');
  return result;
}

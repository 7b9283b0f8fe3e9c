import * as z from 'zod';
import { range } from '../arrays.ts';
import type { Game, Seat, Terms, Viewer } from '../game.ts';
import type { Random } from '../random.ts';
import { counted } from '../words.ts';
import { check, choices, miaActionSchema } from './actions.ts';
import { miaEventSchema, viewEvent } from './events.ts';
import { outcome, penalise, setup } from './rounds.ts';
import { type MiaSettings, miaSettings } from './settings.ts';
import { apply, latestAnnouncement, seatOnTurn } from './turn.ts';
import { type MiaState, type MiaTypes, type MiaView, miaViewSchema } from './types.ts';
import { valueOfDice, VALUES } from './values.ts';

const ORDERS = {
  drawn: 'The order of play is drawn anew for each round.',
  fixed:
    'Play goes round the table in the order of the seats. The loser of a round starts the next one; after a true Mia, or if the loser is out, the next player does.',
};

const explain = ({ points, rounds, order }: MiaSettings): string[] => [
  `Two dice are read with the higher face first. From low to high: ${VALUES.join(' ')}. The highest, 21, is called Mia.`,
  `${ORDERS[order]} On your turn, either check the previous announcement, or roll under the cup. After rolling, look at your dice or stay blind; all see which. Then announce a value, true or not, that is higher than the one before.`,
  'A check lifts the cup. If the roll is lower than was announced, the announcer loses a point. If it is as high or higher, the one who checked does.',
  'When Mia is announced, the cup is lifted at once. If it is Mia, everyone else loses a point; if not, the announcer does. An announcement that is not higher than the one before also costs a point. Any penalty ends the round.',
  rounds === null
    ? `Each player starts with ${counted(points, 'point')} and is out at 0. The last one in wins.`
    : `The game lasts ${counted(rounds, 'round')}. Scores go down from 0, nobody drops out, and the highest score wins.`,
];

const actor = (state: MiaState): Seat | undefined => (state.phase === 'over' ? undefined : seatOnTurn(state));

/** The one seat that has seen what lies under the cup, if any has. */
function lookerOf(state: MiaState): Seat | undefined {
  if (state.phase === 'announce') return seatOnTurn(state);
  const latest = latestAnnouncement(state);
  return state.phase === 'check-or-roll' && latest?.looked ? latest.seat : undefined;
}

function view(state: MiaState, viewer: Viewer): MiaView {
  const { round, phase, announcements } = state;
  return {
    round: round.number,
    order: round.order,
    actor: actor(state) ?? null,
    phase,
    announcements,
    standing: latestAnnouncement(state)?.value ?? null,
    roll: viewer === 'host' || viewer === lookerOf(state) ? state.roll : null,
    points: round.points,
    out: round.out,
  };
}

/** An unseen roll is thrown anew. What was announced says nothing of it, since any announcement is legal. */
export function sample(view: MiaView, { settings }: Terms<MiaTypes>, random: Random): MiaState {
  const { order, points, out, phase, announcements } = view;
  const playing = range(points.length).filter((seat) => !out.some((gone) => gone.seat === seat));
  const cupIsEmpty = phase === 'over' || (phase === 'check-or-roll' && announcements.length === 0);
  return {
    round: { settings, number: view.round, playing, order, points, out },
    phase,
    announcements,
    roll: view.roll ?? (cupIsEmpty ? null : valueOfDice(random.below(6) + 1, random.below(6) + 1)),
    rollCounts: points.map(() => 0),
  };
}

export const mia: Game<MiaTypes> = {
  name: 'mia',
  title: 'Mia',
  summary: 'Roll under the cup, announce higher, and catch the liar',
  rulesVersion: 1,
  seats: [2, 12],
  scoreUnit: 'points',
  turnUnit: 'round',
  takesTurnLimit: false,
  settings: miaSettings,
  board: z.null(),
  action: miaActionSchema,
  viewSchema: miaViewSchema,
  eventSchema: miaEventSchema,
  defaultBoard: () => null,
  explain,
  setup,
  actor,
  choices,
  check,
  apply,
  fault: (state, chance, emit) => penalise(state, [seatOnTurn(state)], 'forfeit', chance, emit),
  resign: (state, seat, chance, emit) => penalise(state, [seat], 'forfeit', chance, emit),
  isOut: ({ round }, seat) => !round.playing.includes(seat),
  outcome,
  scoresSoFar: ({ round }) => round.points,
  view,
  sample,
  viewEvent,
};

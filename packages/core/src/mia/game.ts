import * as z from 'zod';
import { range } from '../arrays.ts';
import type { Game, Seat, Terms, Viewer } from '../game.ts';
import type { Random } from '../random.ts';
import { check, choices, miaActionSchema } from './actions.ts';
import { miaEventSchema, viewEvent } from './events.ts';
import { explain } from './explain.ts';
import { outcome, penalise, setup } from './rounds.ts';
import { miaSettings } from './settings.ts';
import { apply, latestAnnouncement, seatOnTurn } from './turn.ts';
import { type MiaState, type MiaTypes, type MiaView, miaViewSchema } from './types.ts';
import { valueOfDice } from './values.ts';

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

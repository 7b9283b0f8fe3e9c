import * as z from 'zod';
import type { Choice } from '../game.ts';
import type { MiaState, MiaView } from './types.ts';
import { rankOf, type Value, VALUES, valueSchema } from './values.ts';

export const miaActionSchema = z.union(
  [
    z.strictObject({ check: z.literal(true).describe("Have the previous player's roll shown") }).readonly(),
    z.strictObject({ roll: z.literal(true).describe('Roll; the host keeps the result') }).readonly(),
    z.strictObject({ look: z.literal(true).describe('Look at your roll before you announce') }).readonly(),
    z
      .strictObject({
        announce: valueSchema.describe('True or not. One that is not higher than the last is penalised'),
      })
      .readonly(),
  ],
  'An action is {"check":true}, {"roll":true}, {"look":true} or like {"announce":"61"}, the higher face first',
);

export type MiaAction = z.infer<typeof miaActionSchema>;

export const CHECK: MiaAction = { check: true };
export const ROLL: MiaAction = { roll: true };
export const LOOK: MiaAction = { look: true };
const ANNOUNCEMENTS: readonly MiaAction[] = VALUES.map((value) => ({ announce: value }));

export const announce = (value: Value): MiaAction => ANNOUNCEMENTS[rankOf(value)];

const offered = (...actions: MiaAction[]): readonly Choice<MiaAction>[] =>
  actions.map((action) => ({ action }));

const TO_OPEN = offered(ROLL);
const TO_ANSWER = offered(CHECK, ROLL);
const UNSEEN = offered(LOOK, ...ANNOUNCEMENTS);
const SEEN = offered(...ANNOUNCEMENTS);

export function choices({ phase, standing }: MiaView): readonly Choice<MiaAction>[] {
  switch (phase) {
    case 'check-or-roll':
      return standing === null ? TO_OPEN : TO_ANSWER;
    case 'look-or-announce':
      return UNSEEN;
    case 'announce':
      return SEEN;
    case 'over':
      return [];
  }
}

export function check({ phase, announcements }: MiaState, action: MiaAction): string | undefined {
  const rolled = phase !== 'check-or-roll';
  if ('announce' in action) return rolled ? undefined : 'Roll before you announce.';
  if ('roll' in action) return rolled ? 'You have rolled already: announce a value.' : undefined;
  if ('look' in action) {
    if (phase === 'announce') return 'You have looked already: announce a value.';
    return rolled ? undefined : 'You may look only at your own roll: roll first.';
  }
  if (rolled) return 'You have rolled, so it is too late to check: announce a value.';
  return announcements.length === 0 ? 'Nobody has rolled yet, so there is nothing to check.' : undefined;
}

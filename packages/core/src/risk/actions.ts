import * as z from 'zod';
import { cardSchema } from './cards.ts';

const name = z.string();
const amount = z.int();

/** Only the form: `check` says what is wrong with a name or an amount. */
export const riskActionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('exchange'), cards: z.array(cardSchema).length(3).readonly() }),
  z.strictObject({ type: z.literal('place'), territory: name, armies: amount }),
  z.strictObject({ type: z.literal('attack'), from: name, to: name, dice: amount }),
  z.strictObject({ type: z.literal('defend'), dice: amount }),
  z.strictObject({ type: z.literal('move-in'), armies: amount }),
  z.strictObject({ type: z.literal('end-attack') }),
  z.strictObject({ type: z.literal('fortify'), from: name, to: name, armies: amount }),
  z.strictObject({ type: z.literal('end-move') }),
  // A seat with the right to cheat has these three in place of reinforcing, attacking and fortifying.
  z.strictObject({ type: z.literal('double-all') }),
  z.strictObject({ type: z.literal('seize') }),
  z.strictObject({ type: z.literal('double-fronts') }),
]);

export type RiskAction = Readonly<z.output<typeof riskActionSchema>>;
export type ActionOf<Type extends RiskAction['type']> = Extract<RiskAction, { type: Type }>;

/** The same action with another number of armies or dice. */
export function withAmount(action: RiskAction, count: number): RiskAction {
  if ('armies' in action) return { ...action, armies: count };
  return 'dice' in action ? { ...action, dice: count } : action;
}

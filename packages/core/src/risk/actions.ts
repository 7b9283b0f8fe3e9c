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
  z
    .strictObject({ type: z.literal('double-all') })
    .describe('Only for a seat that may cheat, in place of reinforcing'),
  z
    .strictObject({ type: z.literal('seize') })
    .describe('Only for a seat that may cheat, in place of attacking'),
  z
    .strictObject({ type: z.literal('double-fronts') })
    .describe('Only for a seat that may cheat, in place of fortifying'),
  z.strictObject({ type: z.literal('claim'), territory: name }).describe('Only with `deal=claim`'),
  z.strictObject({ type: z.literal('capital'), territory: name }).describe('Only with `goal=capitals`'),
]);

export type RiskAction = Readonly<z.output<typeof riskActionSchema>>;
export type ActionOf<Type extends RiskAction['type']> = Extract<RiskAction, { type: Type }>;

/** The same action with another number of armies or dice. */
export function withAmount(action: RiskAction, count: number): RiskAction {
  if ('armies' in action) return { ...action, armies: count };
  return 'dice' in action ? { ...action, dice: count } : action;
}

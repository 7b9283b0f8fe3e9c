import { type Account, type Decision, type Scale, withSign } from '@parlor/ai';

export const certainty = (exact: boolean): string => (exact ? 'exact' : 'estimates');

export const signed = (change: number, { showChange }: Scale): string => withSign(change, showChange);

/** The columns that part luck from skill. The others' mistakes count only where they help. */
export function accountHeadings({ contested }: Scale): string[] {
  return ['start', 'luck', 'mistakes', ...(contested ? ["others'"] : []), 'result', 'best moves'];
}

export function accountCells(account: Account, own: readonly Decision<unknown>[], scale: Scale): string[] {
  const changes = [account.luck, -account.mistakes, ...(scale.contested ? [account.gifts] : [])];
  const best = own.filter(({ grade }) => grade === 'best').length;
  return [
    scale.show(account.start),
    ...changes.map((change) => signed(change, scale)),
    scale.show(account.result),
    `${best}/${own.length}`,
  ];
}

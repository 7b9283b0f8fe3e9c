// What makes Parlor less formal at home: sign-ups without approval, and a login that outlasts the app.
import * as z from 'zod';
import { idRow } from './columns.ts';
import type { Database } from './database.ts';
import { accountOf, Identity, requireAdministrator } from './rights.ts';

/** With `off`, only those who sign up over the network still wait for an administrator. */
export const APPROVALS = ['on', 'off', 'off-everywhere'] as const;
export type Approval = (typeof APPROVALS)[number];

export const APPROVAL_WORDS: Readonly<Record<Approval, string>> = {
  on: 'Every sign-up waits for an administrator.',
  off: 'A sign-up at this computer can log in at once. One from a browser still waits.',
  'off-everywhere':
    'Every sign-up can log in at once: also anyone who can reach a table that is served here.',
};

const approvalRow = z.object({ approval: z.enum(APPROVALS) });

export const approvalOf = (database: Database): Approval =>
  database.row(approvalRow, 'SELECT approval FROM household').approval;

/** Those who are waiting already go on waiting. */
export function setApproval(database: Database, who: Identity, approval: Approval): void {
  database.write(() => {
    requireAdministrator(database, who, 'turn approval on or off');
    database.run('UPDATE household SET approval = ?', [approval]);
  });
}

/** Who has asked to stay logged in on this device. A new password ends that, and so does removal. */
export function rememberedLogin(database: Database): Identity | undefined {
  const sql = 'SELECT remembered AS id FROM household WHERE remembered IS NOT NULL';
  return database.rows(idRow, sql).map(({ id }) => new Identity(id))[0];
}

export function rememberLogin(database: Database, who: Identity, remembered: boolean): void {
  if (remembered) database.run('UPDATE household SET remembered = ?', [accountOf(database, who).id]);
  else if (rememberedLogin(database)?.id === who.id) database.run('UPDATE household SET remembered = NULL');
}

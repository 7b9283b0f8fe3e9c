import { unescape } from 'node:querystring';
import { WrongCall } from '@parlor/platform';

const HIDDEN = '***';

/** Where a Redis is. The password is kept apart, so that no message holds it by mistake. */
export interface QueueAddress {
  /** The URL without its password. */
  readonly shown: string;
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly tls: boolean;
  readonly username?: string;
  readonly password?: string;
}

const USUAL_PORT = 6379;

/** A refusal never quotes the text: in a mistyped URL, any part may be the password. */
export function parseAddress(text: string, otherPassword = process.env.PARLOR_QUEUE_PASSWORD): QueueAddress {
  const wrong = new WrongCall(
    'Give --queue as redis://[USER:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS. In a password, write % / ? # as %25 %2F %3F %23.',
  );
  if (!URL.canParse(text.trim()) || /%(?![\da-f]{2})/i.test(text)) throw wrong;
  const { protocol, host, hostname, port, pathname, search, hash, username, password } = new URL(text.trim());
  if (!/^rediss?:$/.test(protocol) || !hostname || !/^(\/\d{0,5})?$/.test(pathname) || search || hash)
    throw wrong;
  // A lone word before the @ is the password, as redis-cli has it, unless another password is given.
  const namesUser = password || /:@/.test(text) || (otherPassword && otherPassword !== unescape(username));
  const [user, secret] = (namesUser ? [username, password] : ['', username]).map((part) => unescape(part));
  return {
    shown: `${protocol}//${user && `${username}:@`}${host}${pathname}`,
    host: hostname.replace(/^\[|\]$/g, ''),
    port: port ? Number(port) : USUAL_PORT,
    db: Number(pathname.slice(1)),
    tls: protocol === 'rediss:',
    username: user || undefined,
    password: secret || otherPassword || undefined,
  };
}

/** An error's words. A server may quote the command that it refuses, password and all. */
export function reasonOf(error: unknown, { password }: QueueAddress): string {
  // A host with several addresses fails with one error for each, and no message of its own.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  const words = (cause instanceof Error ? cause.message : String(cause)).replace(/\.?\s*$/, '.');
  return password ? words.replaceAll(password, HIDDEN) : words;
}

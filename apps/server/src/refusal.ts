import { counted } from '@parlor/core';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { TokenBucket } from './limits.ts';

/** A request that is turned down. The message is one line, for people. */
export class Refusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly retrySeconds?: number,
  ) {
    super(message);
  }
}

/** `what` ends the words "Too many …". */
export function requireToken({ waitMs }: TokenBucket, what: string): void {
  if (waitMs === 0) return;
  const seconds = Math.ceil(waitMs / 1000);
  const wait = seconds > 90 ? counted(Math.ceil(seconds / 60), 'minute') : counted(seconds, 'second');
  throw new Refusal(429, `Too many ${what}. Try again in ${wait}.`, seconds);
}

export function takeToken(bucket: TokenBucket, what: string): void {
  requireToken(bucket, what);
  bucket.spend();
}

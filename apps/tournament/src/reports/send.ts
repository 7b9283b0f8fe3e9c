import type { Writable } from 'node:stream';

/** Settles when the stream has passed on this text, and all before it. */
export const send = (stream: Writable, text: string): Promise<void> =>
  new Promise((sent, failed) => stream.write(text, (error) => (error ? failed(error) : sent())));

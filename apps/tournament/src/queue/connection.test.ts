import { once } from 'node:events';
import { createServer } from 'node:tls';
import { expect, onTestFinished, test } from 'vitest';
import { parseAddress } from './address.ts';
import { connect } from './connection.ts';

test.each([
  ['localhost', ['localhost']],
  ['127.0.0.1', []],
])('over TLS to %s, the front is told the names %j', async (host, expected) => {
  const names = [];
  const front = createServer({ SNICallback: (name, done) => (names.push(name), done(new Error('Enough.'))) });
  onTestFinished(() => void front.close());
  await once(front.listen(0, '127.0.0.1'), 'listening');
  const address = parseAddress(`rediss://${host}:${front.address().port}`);
  await expect(connect(address, () => {})).rejects.toThrow(/^Cannot use the Redis at [^\n]+$/);
  expect(names).toEqual(expected);
});

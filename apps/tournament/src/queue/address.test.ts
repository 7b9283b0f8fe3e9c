import { expect, test } from 'vitest';
import { parseAddress, reasonOf } from './address.ts';

test.each([
  ['redis://lab', { shown: 'redis://lab', host: 'lab', port: 6379, db: 0, tls: false, password: 'other' }],
  ['redis://:a%2Fb@lab:7000/2', { shown: 'redis://lab:7000/2', port: 7000, db: 2, password: 'a/b' }],
  ['redis://ada@lab', { shown: 'redis://ada:@lab', username: 'ada', password: 'other' }],
  ['redis://other@lab', { shown: 'redis://lab', username: undefined, password: 'other' }],
  ['REDISS://ada:sesame@[::1]', { shown: 'rediss://ada:@[::1]', host: '::1', tls: true, username: 'ada' }],
  ['redis://ada:@lab', { username: 'ada', password: 'other' }],
])('reads %s', (text, address) => {
  expect(parseAddress(text, 'other')).toMatchObject(address);
});

test('with no other password, a lone word before the @ is the password', () => {
  const address = { shown: 'redis://lab', username: undefined, password: 'sesame' };
  expect(parseAddress('redis://sesame@lab', '')).toMatchObject(address);
});

test.each([
  'sesame',
  'http://:sesame@lab',
  'redis://:open/sesame@lab',
  'redis://lab?password=sesame',
  'redis://',
])('refuses %s without quoting it', (text) => {
  expect(() => parseAddress(text)).toThrow(/^Give --queue as(?!.*sesame)/);
});

test('a password that the server quotes is hidden', () => {
  const address = parseAddress('redis://:sesame@lab');
  expect(reasonOf(new Error("unknown command 'AUTH sesame'"), address)).toBe("unknown command 'AUTH ***'.");
});

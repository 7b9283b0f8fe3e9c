import { range } from '@parlor/core';
import { expect, test } from 'vitest';
import { isValidName, parseRequest, scoreMessages } from './wire.ts';

const announcing = (value) => ({ keyword: 'ANNOUNCE', token: 't', action: { announce: value } });

test.each([
  ['ANNOUNCE;4,5;t', announcing('54')],
  ['ANNOUNCE;3x,1,9;t;surplus', announcing('31')],
  ['ANNOUNCE;1,2;t\r\n', announcing('21')],
  ['REGISTER;ann\n', { keyword: 'REGISTER', name: 'ann' }],
  ['REGISTER;', { keyword: 'REGISTER', name: '' }],
  ['UNREGISTER', { keyword: 'UNREGISTER' }],
  ['UNREGISTER;', { keyword: 'UNREGISTER' }],
])('%j is read', (text, request) => {
  expect(parseRequest(Buffer.from(text))).toEqual(request);
});

test.each([
  '',
  'REGISTER',
  'join;t',
  'DANCE;t',
  'ANNOUNCE;t',
  'ANNOUNCE;;t',
  'ANNOUNCE;3,1',
  'ANNOUNCE;7,1;t',
  'ANNOUNCE;31;t',
  `JOIN;${'t'.repeat(1020)}`,
])('%.20s is dropped', (text) => {
  expect(parseRequest(Buffer.from(text))).toBeUndefined();
});

test('a name has 1 to 20 UTF-16 units, and no separator', () => {
  expect(['a', 'ä'.repeat(20), '🎲'.repeat(10)].filter((name) => !isValidName(name))).toEqual([]);
  expect(['', 'a'.repeat(21), '🎲'.repeat(11), 'a b', 'a\n', 'a,b', 'a:b'].filter(isValidName)).toEqual([]);
});

test('a SCORE too long for the sample bots keeps the leaders and its receiver', () => {
  const names = range(64).map((index) => `${'骰'.repeat(19)}${String.fromCharCode(0x4e00 + index)}`);
  const messageFor = scoreMessages(new Map(names.map((name, index) => [name, { points: 1e9 + index }])));
  names.forEach((name, index) => {
    const message = messageFor(name);
    expect(Buffer.byteLength(message)).toBeLessThan(1000);
    expect(message.split(`${name}:${1e9 + index}`)).toHaveLength(2);
    expect(message.startsWith(`SCORE;${names[63]}:`)).toBe(true);
  });
  expect(scoreMessages(new Map())('ann')).toBe('SCORE;');
});

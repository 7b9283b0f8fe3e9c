import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { networkAddresses, publicUrl, Site } from './site.ts';
import { testServer } from './testing/index.ts';

const NEW_TABLE = { game: 'mancala', players: ['you', 'you'] };

test('a request or socket for another host, or from another site, is refused', async () => {
  const server = await testServer({ url: 'https://parlor.example.org' });
  const code = await server.create();
  const own = `127.0.0.1:${server.port}`;
  const cases = [
    [{}, true],
    [{ Origin: `http://${own}` }, true],
    [{ Host: 'LocalHost:1', Origin: 'http://localhost:1' }, true],
    [{ Host: '[::1]:7700' }, true],
    [{ Host: 'parlor.example.org', Origin: 'https://parlor.example.org' }, true],
    [{ Origin: 'https://parlor.example.org' }, true],
    [{ Host: 'parlor.example.org', Origin: 'http://parlor.example.org' }, false],
    [{ Host: 'other.example.org' }, false],
    [{ Host: 'other.example.org', Origin: 'http://other.example.org' }, false],
    [{ Host: '127.0.0.1.example.org' }, false],
    [{ Origin: 'https://other.example.org' }, false],
    [{ Origin: 'http://127.0.0.1:1' }, false],
    [{ Origin: 'null' }, false],
    [{ 'Sec-Fetch-Site': 'cross-site' }, false],
  ];
  for (const [headers, allowed] of cases) {
    const { status } = await server.request('/api/tables', { body: NEW_TABLE, headers });
    const socket = await server.connect(code, { headers }).then(() => 'open', String);
    expect([headers, status, socket]).toEqual([
      headers,
      ...(allowed ? [201, 'open'] : [403, expect.stringMatching('403')]),
    ]);
  }
  expect((await server.request(`/${code}`, { headers: { 'Sec-Fetch-Site': 'cross-site' } })).status).toBe(
    200,
  );
  expect((await server.request(`/api/tables/${code}`)).json.url).toBe(`https://parlor.example.org/${code}`);
});

test('every answer has the strict policy, and assets are gzipped and cached', async () => {
  const { request } = await testServer();
  const paths = { '/': 200, '/KMTR/tv': 200, '/api/games': 200, '/api/nothing': 404, '/assets/gone.js': 404 };
  for (const [path, status] of Object.entries(paths)) {
    const { headers, ...answer } = await request(path);
    expect([path, answer.status]).toEqual([path, status]);
    expect(headers['content-security-policy']).toMatch(/^default-src 'self';.*frame-ancestors 'none'$/);
    expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|http/);
    expect(headers).toMatchObject({
      'x-content-type-options': 'nosniff',
      'cache-control': expect.stringMatching(/^no-/),
    });
  }
  const plain = await request('/assets/main-1.js');
  const packed = await request('/assets/main-1.js', { headers: { 'Accept-Encoding': 'gzip, br' } });
  expect(gunzipSync(packed.bytes)).toEqual(plain.bytes);
  expect(packed.headers).toMatchObject({
    'content-type': expect.stringMatching(/^text\/javascript/),
    'cache-control': expect.stringContaining('immutable'),
  });
});

test('a client that offers HTTP/2 with its request is answered all the same', async () => {
  const { request } = await testServer();
  const headers = { Connection: 'Upgrade, HTTP2-Settings', Upgrade: 'h2c', 'HTTP2-Settings': '' };
  expect((await request('/api/tables', { body: NEW_TABLE, headers })).status).toBe(201);
});

test('names stay text, and can be seen', async () => {
  const server = await testServer();
  const code = await server.create({ game: 'mia', players: Array(4).fill('you') });
  const names = [];
  for (const name of ['<b>Ann</b>', '\x1b[2JBo\u202e\ud800', '\u200b\u3164', `x${'\u0301'.repeat(30)}`]) {
    const { table } = await server.sit(code, { name });
    names.push(table.players[table.seat]);
  }
  expect(names).toEqual(['<b>Ann</b>', '[2JBo', 'Player 3', `x${'\u0301'.repeat(4)}`]);
  const { headers } = await server.request('/api/tables/<script>');
  expect(headers['content-type']).toMatch(/^application\/json/);
});

test('the link for phones is that of the Wi-Fi, not of a container or a tunnel', () => {
  const at = (address, more = {}) => [{ address, family: 'IPv4', internal: false, ...more }];
  const interfaces = {
    lo: at('127.0.0.1', { internal: true }),
    docker0: at('172.17.0.1'),
    vboxnet0: at('192.168.56.1'),
    eth0: at('169.254.3.3'),
    wlan0: [...at('fe80::1', { family: 'IPv6' }), ...at('10.0.0.8')],
  };
  expect(networkAddresses(interfaces)).toEqual(['10.0.0.8', '192.168.56.1', '172.17.0.1']);
  expect(new Site({ address: '::1', port: 1 })).toMatchObject({ url: 'http://[::1]:1', local: true });
  expect(new Site({ address: '10.0.0.8', port: 1 })).toMatchObject({
    url: 'http://10.0.0.8:1',
    local: false,
  });
});

test.each([
  'parlor.example.org',
  'ftp://example.org',
  'https://example.org/parlor',
  'https://me@example.org',
])('%s is no public address', (url) => expect(() => publicUrl(url)).toThrow(/no path/));

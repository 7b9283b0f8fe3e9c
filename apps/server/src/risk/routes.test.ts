import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inlinePool } from '@parlor/platform';
import { scratchFolder } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { testServer } from '../testing/index.ts';
import { PICTURE_LIMITS } from './pictures.ts';

const mapText = (image: string) =>
  `[Map]\nimage=${image}\n[Continents]\nShore=1\n[Territories]\nFjord,1,1,Shore,Dune\nDune,3,1,Shore,Fjord\n`;

/** The server reads no more of a picture than its header. */
function bitmap(width = 4, height = 2, length = 54) {
  const bytes = Buffer.alloc(length);
  bytes.write('BM');
  bytes.writeInt32LE(width, 18);
  bytes.writeInt32LE(height, 22);
  return bytes;
}

function homeWith(files: Record<string, string | Buffer>) {
  const home = scratchFolder();
  mkdirSync(join(home, 'maps'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home, 'maps', name), content);
  return home;
}

test('a map is grown once, in the pool, for all who ask', async () => {
  const tasks = [];
  const run = (task, input) => (tasks.push(task.name), inlinePool.run(task, input));
  const server = await testServer({ newPool: () => ({ ...inlinePool, run }) });
  const answers = await Promise.all(
    ['oceania', 'Oceania'].map((name) => server.request(`/api/maps/${name}/drawing`)),
  );
  for (const { json } of answers)
    expect([json.drawing.territories.length, json.pictures]).toEqual([13, null]);
  expect(tasks).toEqual(['drawing:map']);
  expect((await server.request('/api/maps/atlantis/drawing')).json.error).toContain('atlantis');
});

test("the author's picture is served from beside the map, in any letter case, while it is there", async () => {
  const home = homeWith({ 'my shore.map': mapText('SHORE.BMP'), 'shore.bmp': bitmap() });
  const server = await testServer({ home });
  expect((await server.request('/api/maps/my%20shore/drawing')).json.pictures).toEqual({ numbers: null });
  const { headers, bytes } = await server.request('/api/maps/my%20shore/pictures/artwork');
  expect([headers['content-type'], bytes]).toEqual(['image/bmp', bitmap()]);
  rmSync(join(home, 'maps', 'shore.bmp'));
  expect((await server.request('/api/maps/my%20shore/pictures/shapes')).status).toBe(404);
});

test('a map whose picture is elsewhere, too large or no picture is grown', async () => {
  const files = {
    'wide.bmp': bitmap(4001, 1000),
    'heavy.bmp': bitmap(4, 2, PICTURE_LIMITS.bytes + 1),
    'short.bmp': 'BM',
    'script.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="2"/>',
    '../private.bmp': bitmap(),
  };
  const home = homeWith(files);
  symlinkSync(join(home, 'private.bmp'), join(home, 'maps', 'link.bmp'));
  const images = [...Object.keys(files), 'link.bmp', 'missing.bmp', join(home, 'private.bmp')];
  images.forEach((image, index) => writeFileSync(join(home, 'maps', `m${index}.map`), mapText(image)));
  const server = await testServer({ home });
  for (const [index, image] of images.entries()) {
    expect((await server.request(`/api/maps/m${index}/drawing`)).json.pictures, image).toBeNull();
    expect((await server.request(`/api/maps/m${index}/pictures/artwork`)).status, image).toBe(404);
  }
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { sum } from '@parlor/core';
import { REPOSITORY } from '@parlor/platform/testing';
import { expect, test } from 'vitest';

const built = (path: string) => readFileSync(join(REPOSITORY, 'dist/web', path));
const page = built('index.html').toString();
const linked = [...page.matchAll(/(?:href|src)="([^"]+)"/g)].map(([, path]) => path);

test('the page links only its own files, and has no inline script or style', () => {
  expect(linked.filter((path) => !path.startsWith('/assets/'))).toEqual([]);
  expect(page).not.toMatch(/<style|style=|<script(?![^>]* src=)/);
});

test('the first load, with its font, is under 250 KB gzipped', () => {
  expect(linked.filter((path) => path.endsWith('.woff2'))).toHaveLength(1);
  expect(sum(['index.html', ...linked].map((path) => gzipSync(built(path)).length))).toBeLessThan(250_000);
});

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { systemFailure } from '@parlor/platform';
import { type Context, Hono } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import type { Env } from '../services.ts';

const INDEX = 'index.html';

interface PageFile {
  readonly type: string;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Made on first need. */
  gzipped?: Promise<Uint8Array<ArrayBuffer>>;
}

/** The built pages by path. They are read once, so no request ever names a file. */
export type Pages = ReadonlyMap<string, PageFile>;

export async function readPages(folder: string): Promise<Pages> {
  try {
    const paths = [INDEX, ...(await readdir(join(folder, 'assets'))).map((name) => `assets/${name}`)];
    const read = async (path: string): Promise<[string, PageFile]> => [
      path,
      {
        type: getMimeType(path) ?? 'application/octet-stream',
        bytes: new Uint8Array(await readFile(join(folder, path))),
      },
    ];
    return new Map(await Promise.all(paths.map(read)));
  } catch (error) {
    throw systemFailure(error, `read the pages in ${folder}`);
  }
}

async function send(context: Context<Env>, file: PageFile | undefined, caching: string): Promise<Response> {
  if (file === undefined) return context.notFound();
  const headers = { 'Content-Type': file.type, 'Cache-Control': caching, Vary: 'Accept-Encoding' };
  if (file.type.startsWith('font/') || !/\bgzip\b/.test(context.req.header('Accept-Encoding') ?? ''))
    return context.body(file.bytes, 200, headers);
  file.gzipped ??= promisify(gzip)(file.bytes, { level: 9 }).then((bytes) => new Uint8Array(bytes));
  return context.body(await file.gzipped, 200, { ...headers, 'Content-Encoding': 'gzip' });
}

export function pageRoutes(pages: Pages): Hono<Env> {
  return new Hono<Env>()
    .get('/assets/*', (context) =>
      // Each is named by its content.
      send(context, pages.get(context.req.path.slice(1)), 'public, max-age=31536000, immutable'),
    )
    .get('*', (context) => send(context, pages.get(INDEX), 'no-cache'));
}

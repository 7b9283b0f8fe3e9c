import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { GameDefinition } from '@parlor/arena';
import { accept, type GameRecord, inAscii, refuse, type Result, titleOf } from '@parlor/core';
import { MEGABYTE } from '@parlor/platform';
import { type Frame, framesOf, type ReplayFile } from '@parlor/table/client';
import type { ReplayPage } from '@parlor/tournament/reports';

/** Of a game file's boards and log, in characters. */
const LARGEST_FRAMES = 64 * MEGABYTE;

/** The build puts them beside this code. */
const built = (name: string): Promise<string> => readFile(new URL(`replay/${name}`, import.meta.url), 'utf8');

/** With no `<` in it, nothing that a user wrote can end its element. */
const inScript = (data: ReplayFile): string => inAscii(JSON.stringify(data)).replaceAll('<', '\\u003c');

/** One page that replays the game on the browser's board, and needs no other file and no network. */
export async function replayPage(game: GameDefinition, record: GameRecord): Promise<Result<ReplayPage>> {
  const frames: Frame[] = [];
  let size = 0;
  for (const frame of framesOf(game, record)) {
    if ((size += JSON.stringify(frame).length) > LARGEST_FRAMES)
      return refuse(
        `The game's boards come to more than the limit of ${LARGEST_FRAMES / MEGABYTE} MB for a page.`,
      );
    frames.push(frame);
  }
  const { name, scoreUnit, turnUnit } = game;
  const title = titleOf(game, record.settings);
  const [script, style] = await Promise.all([built('main.js'), built('main.css')]);
  const hash = createHash('sha256').update(script).digest('base64');
  const policy = `default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${hash}'; font-src data:; img-src data:`;
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Replay · Parlor</title>
<style>${style}</style>
</head>
<body>
<noscript>This replay needs JavaScript.</noscript>
<div id="app"></div>
<script type="application/json" id="replay">${inScript({ game: { name, title, scoreUnit, turnUnit }, record, frames })}</script>
<script>${script}</script>
</body>
</html>
`;
  return accept({ html, policy });
}

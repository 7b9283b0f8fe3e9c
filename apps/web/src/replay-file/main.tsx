// The script of `parlor replay --html`: one game, from the page's own data, with no server.
import './surroundings.ts';
import '../styles/index.css';
import '../review/review.css';
import './replay-file.css';
import { FrameCursor, ReplayCursor, type ReplayFile } from '@parlor/table/client';
import { createRoot } from 'react-dom/client';
import { fromServer } from '../api.ts';
import { loadBoard } from '../boards.ts';
import { ReplayPlayer } from '../review/player.tsx';

async function show(root: HTMLElement, { game, record, frames }: ReplayFile): Promise<void> {
  const board = await loadBoard(game.name);
  const { rules } = board;
  const cursor = rules
    ? new ReplayCursor(rules.game, rules.commentary, record)
    : new FrameCursor(record, frames);
  const start = Number(location.hash.slice(1)) || 0;
  createRoot(root).render(<ReplayPlayer {...{ board, game, record, cursor, start }} />);
}

const [root, data] = ['app', 'replay'].map((id) => document.getElementById(id));
if (root && data) void show(root, fromServer<ReplayFile>(data.textContent));

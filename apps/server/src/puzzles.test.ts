import { describe, expect, it } from 'vitest';
import { testServer } from './testing/index.ts';

describe('the routes of puzzles', () => {
  it("pose a guest's puzzle without its answer, and give him his standing to keep", async () => {
    const { request } = await testServer();
    const run = '/api/puzzles/farkle/run';
    const next = async (kept?: unknown) => (await request(`${run}?rules=quick`, { body: { kept } })).json;
    const { id } = await next();
    const posed = await request(`${run}/${id}?rules=quick`);
    expect(posed.json.about.terms.settings.target).toBe(2000);
    expect(posed.text).not.toMatch(/"best"|"solution"|"natural"/);
    const marked = await request(`${run}/${id}?rules=quick`, { body: { type: 'reveal' } });
    expect(marked.json.exact).toBe(true);
    const { kept, remark } = (await request(`${run}/${id}/result?rules=quick`, { body: { right: true } }))
      .json;
    expect(remark).toMatch(/^Level 1\.5 → 1\.[6-9]/);
    expect((await next(kept)).id).not.toBe(id);
    const { games } = (await request('/api/puzzles', { body: { kept } })).json;
    expect(games.map(({ name }) => name)).toEqual(['farkle', 'yatzy', 'mancala']);
  });

  it('refuse what is not on their own lists', async () => {
    const { request } = await testServer();
    const refusals = {
      'risk/daily/20260101-0': 400,
      'chess/run/1-1': 400,
      'farkle/weekly/1-1': 400,
      'mancala/run/1-1?rules=arcade': 400,
      'farkle/run/1-9': 404,
      'farkle/daily/99990101-0': 404,
      'farkle/blunders/1': 404,
    };
    for (const [path, status] of Object.entries(refusals))
      expect((await request(`/api/puzzles/${path}`)).status, path).toBe(status);
    expect((await request('/api/puzzles/farkle/run/1-2/result', { body: { right: 1 } })).status).toBe(400);
  });
});

import { type Run, type SampleGame, sampleRecord } from '@parlor/arena/runs';
import type { Summary } from '@parlor/arena/tournament';
import { type GameRecord, listed, sum } from '@parlor/core';
import { Markup, markup } from './markup.ts';
import type { Page } from './page.ts';

/** A page of its own, with the content policy that it needs. */
export interface ReplayPage {
  readonly html: string;
  readonly policy: string;
}

export interface GameToWatch extends ReplayPage {
  readonly number: number;
  readonly players: readonly string[];
}

/** The sample with the best players. If it can, it takes one that was played out, with no forfeit. */
export function bestSample(
  run: Run,
  { standings }: Summary,
  samples: readonly SampleGame[],
): { sample: SampleGame; record: GameRecord } | undefined {
  const places = new Map(standings.map(({ player }, place) => [player, place]));
  const weakness = ({ players }: SampleGame): number => sum(players.map((player) => places.get(player) ?? 0));
  let fallback: ReturnType<typeof bestSample>;
  for (const sample of samples.toSorted((one, other) => weakness(one) - weakness(other))) {
    const record = sampleRecord(run, sample);
    if (record?.steps.every((step) => 'action' in step)) return { sample, record };
    fallback ??= record && { sample, record };
  }
  return fallback;
}

/** Not `markup`'s escape, which would also drop the script's line ends. */
const inAttribute = (html: string): Markup =>
  new Markup(html.replace(/[&"<]/g, (sign) => `&#${sign.charCodeAt(0)};`));

/** The replay stands in a frame, so that the report stays one file. */
export const withGameToWatch = (page: Page, { number, players, html, policy }: GameToWatch): Page => ({
  ...page,
  policy,
  sections: [
    ...page.sections,
    {
      heading: 'A game to watch',
      note: `Game ${number}, between ${listed(players)}.`,
      body: markup`<iframe title="Replay of game ${number}" sandbox="allow-scripts" style="display: block; width: 100%; height: min(760px, 90vh); border: 0; border-radius: 12px" srcdoc="${inAttribute(html)}"></iframe>`,
    },
  ],
});

import { quoted } from '../../words.ts';
import type { Directory } from './directory.ts';
import type { DraftBorders, DraftTerritory } from './draft.ts';
import type { LineNumber, Problems } from './problems.ts';

/** For each territory, its neighbours and the line that names each. */
type Mentions = Map<number, LineNumber>[];

function collectMentions(
  lists: readonly DraftBorders[],
  territories: Directory<DraftTerritory>,
  { warnings }: Problems,
): Mentions {
  const mentions: Mentions = territories.items.map(() => new Map<number, LineNumber>());
  const nameOf = (place: number): string => quoted(territories.items[place].name);
  for (const { line, from, to } of lists) {
    const place = territories.require(from, 'unknown-territory', line, () => 'These are the borders of');
    if (place === undefined) continue;
    for (const key of to) {
      const other = territories.require(key, 'unknown-neighbour', line, () => `${nameOf(place)} borders`);
      if (other === place) {
        warnings.add('self-border', line, () => `${nameOf(place)} borders itself. Take it off its own list.`);
      } else if (other !== undefined && mentions[place].has(other)) {
        const word = (): string => `${nameOf(place)} lists ${nameOf(other)} again. Once is enough.`;
        warnings.add('repeated-neighbour', line, word);
      } else if (other !== undefined) {
        mentions[place].set(other, line);
      }
    }
  }
  return mentions;
}

/** Each territory's neighbours by place: first those that it lists, whose number is `listed`, then those that only list it. */
export function linkBorders(
  lists: readonly DraftBorders[],
  territories: Directory<DraftTerritory>,
  problems: Problems,
): { neighbours: number[][]; listed: number[] } {
  const mentions = collectMentions(lists, territories, problems);
  const neighbours = mentions.map((others) => [...others.keys()]);
  // After an error, the other side's mention may be the very thing that could not be read.
  const allRead = problems.errors.count === 0;
  mentions.forEach((others, place) => {
    for (const [other, line] of others) {
      if (mentions[other].has(place)) continue;
      neighbours[other].push(place);
      if (!allRead) continue;
      problems.warnings.add('one-way-border', line, () => {
        const [near, far] = [place, other].map((end) => quoted(territories.items[end].name));
        return `${near} lists ${far}, but not the other way round. The border runs both ways, except with one-way=kept. If it always should, list it on both sides.`;
      });
    }
  });
  return { neighbours, listed: mentions.map(({ size }) => size) };
}

import { type Balance, CORRELATION, MEANING_OF_EARLY, VERDICTS } from '@parlor/arena/risk';
import { spellGames } from '@parlor/arena/simulation';
import { lengthLine, spellShare, spellShareInterval } from '@parlor/arena/tournament';
import { type Game, grouped } from '@parlor/core';
import type { RiskMap } from '@parlor/core/risk';
import { barChart } from '../reports/bars.ts';
import { markup } from '../reports/markup.ts';
import { type Page, type Section, spelledSettings, table } from '../reports/page.ts';
import { SERIES } from '../reports/style.ts';
import { nameCell, rankedName } from '../reports/tournament/heat-map.ts';
import { bySeat, shareBar } from '../reports/tournament/page.ts';
import { shadedMap } from './shaded-map.ts';

const holders = ({ continents, seats }: Balance): Section => ({
  heading: 'How often the early holder wins',
  note: `With the 95% interval. The dashed line is an even share; among many continents, a verdict needs an interval well clear of it. ${CORRELATION}`,
  body: barChart(
    continents.flatMap(({ name, holderWins, verdict }, index) => {
      if (holderWins === null) return [];
      const label = markup`${rankedName(name, index + 1)}<small>${spellGames(holderWins.games)}, ${VERDICTS[verdict]}</small>`;
      return shareBar(label, holderWins, SERIES.at(verdict === 'above' ? 0 : verdict === 'below' ? 1 : -1));
    }),
    1 / seats,
  ),
});

const shapes = ({ continents }: Balance): Section => ({
  heading: 'Continents',
  note: `${MEANING_OF_EARLY} Borders lead to other continents, from so many of its territories.`,
  body: table(
    ['continent', 'held early', 'value', 'size', 'borders'].map((heading) => markup`<th>${heading}</th>`),
    continents.map(({ name, heldEarly, value, territories, borderTerritories, borders }, index) => [
      nameCell(name, index + 1),
      markup`<td>${spellShare(heldEarly.share)}<small>${spellShareInterval(heldEarly.shareInterval)}</small></td>`,
      [value, territories].map((count) => markup`<td>${grouped(count)}</td>`),
      markup`<td>${grouped(borders)}<small>from ${grouped(borderTerritories)}</small></td>`,
    ]),
  ),
});

export function balancePage(game: Game, map: RiskMap, balance: Balance, command: readonly string[]): Page {
  const { seats, games, seed, settings, maxTurns, conclusion, continents } = balance;
  return {
    title: `The balance of ${map.name}`,
    lead: conclusion,
    facts: [
      spellGames(games),
      `${seats} hard bots`,
      `seed ${seed}`,
      ...(maxTurns === null ? [] : [`turn limit ${maxTurns}`]),
      ...spelledSettings(game, settings),
    ],
    sections: [
      {
        heading: 'The map',
        note: 'Each continent is shaded by how often its early holder won. The numbers are those of the table.',
        body: shadedMap(map, balance),
      },
      shapes(balance),
      continents.some(({ holderWins }) => holderWins) && holders(balance),
      bySeat(balance),
      { heading: 'Length', body: markup`<p>${lengthLine(game, balance.turns, balance.draws)}</p>` },
    ],
    command,
  };
}

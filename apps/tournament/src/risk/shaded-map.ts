import type { Balance, ContinentBalance } from '@parlor/arena/risk';
import { growDrawing, type MapDrawing, sameLand } from '@parlor/boards/risk/drawing';
import { centreOf, distance, type Point } from '@parlor/boards/risk/land';
import { WORLD_DRAWING } from '@parlor/boards/risk/world';
import { percent } from '@parlor/core';
import { atlasOf, builtInMap, type RiskMap } from '@parlor/core/risk';
import { Markup, markup } from '../reports/markup.ts';

/** With more continents, their names would cover one another. */
const MOST_NAMED = 10;
/** The map's greatest height on the page, in pixels. */
const TALLEST = 720;

const STYLE = new Markup(`<style>
.map { position: relative; margin: 0 auto 12px; }
.map svg { border-radius: 8px; background: light-dark(#eef3f6, #11151d); }
.map, .shades { --plain: light-dark(#d9d6cc, #4b5262); }
.map g, .shades .swatch { --series: color-mix(in srgb, var(--tone, var(--plain)) var(--strength, 0%), var(--plain)); }
.map path { vector-effect: non-scaling-stroke; stroke-linejoin: round; stroke-linecap: round; }
.map g path { fill: var(--series); fill-rule: evenodd; stroke: color-mix(in srgb, var(--series) 75%, var(--text)); stroke-width: .6; }
.map g.too-few path { fill: url(#hatched); }
.map pattern path { stroke: var(--plain); stroke-width: 2; }
.map .seams { fill: none; stroke: var(--text); stroke-width: 1.5; }
.map .lane { fill: none; stroke: var(--muted); stroke-width: 1.5; stroke-dasharray: 0 4; }
.map b { position: absolute; translate: -50% -50%; max-width: 14em; overflow: hidden; text-overflow: ellipsis; padding: 1px 6px;
  border-radius: 9px; background: color-mix(in srgb, var(--card) 85%, transparent); color: var(--text); font-size: 12px; white-space: nowrap; }
.map .wide { display: inline; }
.shades .too-few { background: repeating-linear-gradient(135deg, var(--muted) 0 1px, transparent 0 3px); }
@media (max-width: 640px) { .map .wide { display: none; } .map b { padding: 0 4px; font-size: 10px; } }
</style>`);

const TONES = { above: '#2f7fd8', below: '#e0702f' };

/** Only what the games show gets a colour. */
function shadeOf({ verdict, holderWins }: ContinentBalance, even: number): string {
  if (holderWins === null || (verdict !== 'above' && verdict !== 'below')) return '';
  const lead = Math.abs(holderWins.share - even) / (verdict === 'above' ? 1 - even : even);
  return `--tone:${TONES[verdict]};--strength:${percent(Math.min(1, 0.2 + 1.2 * lead))}`;
}

/** On its own land, even if the continent is bent or in pieces. */
function middleOf(drawing: MapDrawing, places: readonly number[]): Point {
  const anchors = places.map((place) => drawing.territories[place].anchor);
  const centre = centreOf(anchors);
  return anchors.reduce((best, anchor) =>
    distance(anchor, centre) < distance(best, centre) ? anchor : best,
  );
}

const LEGEND = markup`<ul class="legend shades">${[
  markup`<li><span class="swatch" style="--tone:${TONES.above};--strength:80%"></span>above an even share</li>`,
  markup`<li><span class="swatch" style="--tone:${TONES.below};--strength:80%"></span>below it</li>`,
  markup`<li><span class="swatch"></span>may be even</li>`,
  markup`<li><span class="swatch too-few"></span>too few games to tell</li>`,
]}</ul>`;

/** The map as the browser's board draws it, each continent shaded by the wins of its early holders. */
export function shadedMap(map: RiskMap, { continents, seats }: Balance): Markup {
  const drawing = sameLand(map, builtInMap('world')) ? WORLD_DRAWING : growDrawing(map);
  const { width, height, territories, seams, lanes } = drawing;
  const { members } = atlasOf(map);
  const land = continents.map(
    (continent, index) =>
      markup`<g class="${continent.verdict}" style="${shadeOf(continent, 1 / seats)}">${members[index].map(
        (place) =>
          markup`<path d="${territories[place].path}"><title>${territories[place].name}, ${continent.name}</title></path>`,
      )}</g>\n`,
  );
  const labels = continents.map(({ name, holderWins, verdict }, index) => {
    if (members[index].length === 0) return false;
    const { x, y } = middleOf(drawing, members[index]);
    const wins = holderWins !== null && verdict !== 'too-few' && ` · ${percent(holderWins.share)}`;
    const words = continents.length <= MOST_NAMED && markup`<span class="wide"> ${name}${wins}</span>`;
    return markup`<b style="left:${percent(x / width, 1)};top:${percent(y / height, 1)}">${index + 1}${words}</b>`;
  });
  return markup`${STYLE}<figure class="map" style="max-width:${Math.round((TALLEST * width) / height)}px">
<svg viewBox="0 0 ${width} ${height}" role="img" aria-label="The map ${map.name}, its continents shaded as in the table below">
<pattern id="hatched" width="${width / 120}" height="${height}" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M1 0v${height}"/></pattern>
${land}<path class="seams" d="${seams}"/>${lanes.map(({ clear, path }) => clear && markup`<path class="lane" d="${path}"/>`)}</svg>
${labels}</figure>${LEGEND}`;
}

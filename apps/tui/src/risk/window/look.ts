import { seatLetter } from '@parlor/boards/common';
import {
  goalMarksOf,
  largeStack,
  legalPicks,
  shortCount,
  type Spotlight,
  stagedOn,
} from '@parlor/boards/risk';
import { range } from '@parlor/core';
import { NOBODY, oneWayBorders } from '@parlor/core/risk';
import { COLOURS, type Line, seriesColour, type Style } from '../../canvas/index.ts';
import type { Look } from '../drawing/index.ts';
import type { Move } from '../moving/use-move.ts';
import { CAPITAL, WANTED } from '../panels/goal.ts';

const DARK: Style = { colour: COLOURS.bright, background: COLOURS.ink };
const STAGED: Style = { colour: COLOURS.accent, background: COLOURS.ink, bold: true };
const LARGE: Style = { colour: COLOURS.ink, background: COLOURS.bright };
const LOST: Style = { colour: COLOURS.bad, background: COLOURS.ink, bold: true };

interface Marks {
  readonly byContinent: boolean;
  readonly coloured: boolean;
  /** The seat whose land stands out when there is no colour. */
  readonly own: number;
  /** What that seat has lost since its last move. */
  readonly lost: ReadonlySet<number>;
  /** The battles of the plan that a hint is on. */
  readonly route: readonly (readonly [from: number, to: number])[];
}

export function lookOf(
  { view, terms, atlas, intent, options }: Move,
  { selected, target }: Spotlight,
  marks: Marks,
): Look {
  const { byContinent, coloured, own, lost, route } = marks;
  const stops = route.map(([, to]) => to);
  const targets = new Set(intent.step === 'target' ? legalPicks(intent, options) : []);
  const staged = new Set(intent.placements.map(({ place }) => place));
  const { capitals, wanted } = goalMarksOf(view, terms, own);

  const largeFrom = largeStack(view);
  const armiesOn = (place: number): number => view.territories[place].armies;
  const stacks = range(view.territories.length)
    .filter((place) => armiesOn(place) >= largeFrom)
    .sort((a, b) => armiesOn(a) - armiesOn(b));

  const labelOf = (place: number): Line => {
    const { owner, armies } = view.territories[place];
    const ownerChip =
      byContinent && place !== selected && owner !== NOBODY ? { ...DARK, colour: seriesColour(owner) } : {};
    const style: Style = {
      ...(targets.has(place) || place === target ? DARK : ownerChip),
      marked: !coloured && (targets.size > 0 ? targets.has(place) : owner === own),
    };
    const label: Line =
      owner === NOBODY
        ? [{ ...style, text: '··' }]
        : [
            ...(stops.includes(place) ? [{ ...STAGED, text: `${stops.indexOf(place) + 1}:` }] : []),
            ...(capitals.has(place) ? [{ ...STAGED, text: CAPITAL }] : []),
            ...(wanted.has(place) && !lost.has(place) ? [{ ...style, text: WANTED }] : []),
            ...(lost.has(place) && owner !== own ? [{ ...LOST, text: '×' }] : []),
            { ...style, text: seatLetter(owner) },
            // Without colour, reverse video is taken: it marks one's own land.
            {
              ...style,
              ...(armies >= largeFrom && LARGE),
              text: shortCount(armies) + (armies >= largeFrom && !coloured ? '!' : ''),
              bold: true,
            },
            ...(staged.has(place) ? [{ ...STAGED, text: `+${shortCount(stagedOn(intent, place))}` }] : []),
          ];
    const brackets = place === selected ? '[]' : place === target ? '▸◂' : '';
    const [before, after] = [...brackets].map((text) => ({ ...style, text, bold: true }));
    return brackets ? [before, ...label, after] : label;
  };

  return {
    seriesOf: (place) => (byContinent ? atlas.continentOf[place] : view.territories[place].owner),
    labelOf,
    selected,
    stacks: [...stacks.filter((place) => !capitals.has(place)), ...capitals],
    oneWay: oneWayBorders(atlas),
    route,
    prominent: [...stacks, ...capitals, ...staged, ...stops, selected, target].filter(
      (place) => place !== undefined,
    ),
  };
}

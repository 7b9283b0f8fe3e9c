import { largeStack } from '@parlor/boards/risk';
import type { Point } from '@parlor/boards/risk/land';
import { clamp, range } from '@parlor/core';
import type { RiskView } from '@parlor/core/risk';
import { type Camera, onScreen, SPACING, type Viewport } from './camera.ts';
import type { Scene } from './scene.ts';

/** In pixels, at a size of 1. */
const BADGE_WIDTH = 21;
const LETTER_WIDTH = 5.8;
const NAME_HEIGHT = 10;
/** Where a badge may step aside to, before it gives way altogether. */
const NUDGES = [
  [0, 0],
  [0, -5],
  [0, 5],
  [-5, 0],
  [5, 0],
];
/** A longer name is shortened, where it starts with a word that a letter can stand for. */
const COMFORTABLE_LETTERS = 11;
const LONGEST_NAME = 20;

/** A territory's badge and name, in the page's pixels. They keep their size while the land zooms. */
export interface Label extends Point {
  readonly place: number;
  readonly size: number;
  readonly large: boolean;
  /** `down` is from the badge's centre. Undefined where no name fits. */
  readonly name?: { readonly text: string; readonly down: number };
}

interface Box extends Point {
  readonly width: number;
  readonly height: number;
}

/** "Western Europe" is "W. Europe", and "Northwest Territory" "NW Territory". */
export function shortName(name: string): string {
  if (name.length <= COMFORTABLE_LETTERS) return name;
  const short = name
    .replace(/^(n|s)(?:orth|outh)[- ]?(e|w)(?:ast|est)(?:ern)? (?=\S)/i, (_, one: string, other: string) =>
      `${one}${other} `.toUpperCase(),
    )
    .replace(
      /^(?:(?:north|south|east|west)ern|central|middle|great|upper|lower) (?=\S)/i,
      (word) => `${word[0]}. `,
    )
    .replace('United States', 'US');
  return short.length > LONGEST_NAME ? `${[...short].slice(0, LONGEST_NAME - 1).join('')}…` : short;
}

/** How much larger than usual labels are. A television has the room, and is read from farther off. */
export const letteringOf = ({ width, height }: Viewport): number =>
  clamp(Math.min(width / 1280, height / 560), 1, 1.8);

/** The labels that fit, the most important first. A lesser one gives way where two would collide. */
export function layOutLabels(viewport: Viewport, camera: Camera, view: RiskView, scene: Scene): Label[] {
  const { width, height, drawing, pitch } = viewport;
  const { selected, target, lit, sighted, tags, capitals } = scene;
  const spacing = camera.k * pitch;
  const taken: Box[] = [];
  const isFree = (box: Box): boolean =>
    taken.every(
      (other) =>
        Math.abs(other.x - box.x) * 2 >= other.width + box.width ||
        Math.abs(other.y - box.y) * 2 >= other.height + box.height,
    );

  const largeFrom = largeStack(view);
  const armiesOn = (place: number): number => view.territories[place].armies;
  const isChosen = (place: number): boolean => place === selected || place === target;
  const rankOf = (place: number): number =>
    isChosen(place)
      ? 4
      : tags.has(place) || capitals.has(place)
        ? 3
        : armiesOn(place) >= largeFrom
          ? 2
          : Number(lit.has(place));
  const lettering = letteringOf(viewport);
  const zoomed = clamp(spacing / 32, 0.68, lettering);

  const badges: Label[] = [];
  for (const place of range(view.territories.length).sort(
    (a, b) => rankOf(b) - rankOf(a) || armiesOn(b) - armiesOn(a),
  )) {
    const { x, y } = onScreen(camera, drawing.territories[place].anchor);
    if (Math.min(x, y, width - x, height - y) < -2 * BADGE_WIDTH) continue;
    const large = armiesOn(place) >= largeFrom;
    const grown = large ? clamp(1.15 + Math.log2(armiesOn(place) / largeFrom) / 8, 1.15, 1.5) : 0.92;
    const size = Math.max(grown, isChosen(place) ? 1.3 : 0) * zoomed;
    // Badges may overlap at their rims: a number that is hidden is worse.
    const side = BADGE_WIDTH * size * 0.8;
    const boxes = NUDGES.map(([across, down]) => ({ x: x + across, y: y + down, width: side, height: side }));
    const box = boxes.find(isFree) ?? (isChosen(place) ? boxes[0] : undefined);
    if (box === undefined) continue;
    taken.push(box);
    badges.push({ place, x: box.x, y: box.y, size, large });
  }

  const ends = badges.filter(({ place }) => isChosen(place));
  if (ends.length === 2) {
    for (const share of [0.3, 0.5, 0.7]) {
      const [from, to] = ends;
      taken.push({
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
        width: 6,
        height: 6,
      });
    }
  }
  return badges.map((badge) => {
    if (spacing < SPACING.legible * 0.9 && !isChosen(badge.place)) return badge;
    const text = shortName(view.territories[badge.place].name);
    const away =
      12 * badge.size + (sighted.has(badge.place) && !isChosen(badge.place) ? 11 : 7.5) * lettering;
    const boxAt = (down: number): Box => ({
      x: badge.x,
      y: badge.y + down,
      width: (text.length * LETTER_WIDTH + 3) * lettering,
      height: NAME_HEIGHT * lettering,
    });
    const down = [away, -away].find((side) => isFree(boxAt(side)));
    if (down === undefined) return badge;
    taken.push(boxAt(down));
    return { ...badge, name: { text, down } };
  });
}

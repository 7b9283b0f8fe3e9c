import { gainInWords, jokerNews, paceOf, type Scene } from '@parlor/boards/yatzy';
import { diceInWords } from '@parlor/core';
import { boxTitle, DICE_COUNT, faceOf, filled, gainOf, type YatzyTypes } from '@parlor/core/yatzy';
import { type BonusWay, bonusWayOf, type SheetProgress } from '@parlor/observers/yatzy';
import {
  bar,
  captionLine,
  COLOURS,
  fit,
  type Line,
  lineWidth,
  muted,
  seatChip,
  seriesColour,
  strong,
} from '../canvas/index.ts';
import type { ShownTable } from '../table/index.ts';
import type { Move } from './use-move.ts';

const NAME_WIDTH = 14;
const PACE_WIDTH = 7;
/** A good game's total, so that the bars grow as the game goes on. */
const FULL_BAR = 250;

/** What Enter would do, or what has just been done. */
export function moveLine(
  { view, terms }: ShownTable<YatzyTypes>,
  scene: Scene,
  move: Move | undefined,
): Line {
  const { seat, dice } = scene;
  if (seat === null) return [muted('The sheets are full.')];
  if (scene.filled)
    return [strong(`${view.sheets[seat].boxes[scene.filled]} in ${boxTitle(scene.filled)}`, COLOURS.accent)];
  if (move === undefined) return [];
  const { action } = move;
  if (action === undefined) {
    const left = DICE_COUNT - move.keep.length;
    if (scene.throwsLeft === 0 || left === 0 || jokerNews(view, terms.settings))
      return [strong('↑↓'), ' picks a box to fill'];
    return [
      strong('1-5'),
      ' keep dice, ',
      strong('a'),
      ` throws ${left === DICE_COUNT ? 'all five' : diceInWords(left)}`,
    ];
  }
  if ('keep' in action) {
    const { keep } = action;
    if (keep.length === 0) return [strong('Enter'), ' throws all five'];
    const thrown = diceInWords(DICE_COUNT - keep.length);
    return [strong('Enter'), ' keeps ', strong(keep.join(' '), COLOURS.accent), `, throws ${thrown}`];
  }
  const gain = gainInWords(view.sheets[seat], dice, action.score, terms.settings);
  if (gain === undefined)
    return [strong('Enter'), ' strikes out ', strong(boxTitle(action.score), COLOURS.bad)];
  return [strong('Enter'), ' takes ', strong(gain, COLOURS.good), ` in ${boxTitle(action.score)}`];
}

/** What a joker earns, and why only some boxes are offered for it. */
export function jokerLines({ view, terms }: ShownTable<YatzyTypes>, move: Move | undefined): Line[] {
  const joker = move && jokerNews(view, terms.settings);
  if (joker === undefined) return [];
  const earns =
    joker.bonus > 0
      ? strong(`Yahtzee bonus +${joker.bonus}`, COLOURS.good)
      : muted('No bonus: Yahtzee holds 0');
  return [[strong('Joker! ', COLOURS.accent), earns], [`It ${joker.duty}`]];
}

function bonusLine(lead: Line, way: BonusWay, width: number): Line {
  const pace = captionLine(paceOf(way));
  const figures = [
    ` ${fit(`${way.upper}/${way.mark}`, 6, 'right')} `,
    ...pace,
    fit('', PACE_WIDTH - lineWidth(pace)),
  ];
  const colour = way.status === 'lost' ? COLOURS.muted : COLOURS.accent;
  return [
    ...lead,
    ...bar(way.upper / way.mark, width - lineWidth([...lead, ...figures]), colour),
    ...figures,
  ];
}

/** The mover's way to the bonus, as it would be after the selected box. */
export function moverBonusLine(
  { view, terms }: ShownTable<YatzyTypes>,
  { seat, dice }: Scene,
  move: Move | undefined,
  width: number,
): Line {
  if (seat === null) return [];
  const box = move?.box;
  const before = view.sheets[seat];
  const after = box ? filled(before, box, gainOf(before, dice, box, terms.settings)) : before;
  const lead = box && faceOf(box) ? 'Bonus then ' : 'Bonus ';
  return bonusLine([muted(lead)], bonusWayOf(after, terms.settings), width);
}

const named = (seat: number, names: readonly string[]): Line => [
  seatChip(seat),
  ` ${fit(names[seat], NAME_WIDTH)} `,
];

export function standingLines(
  standings: readonly SheetProgress[],
  names: readonly string[],
  width: number,
): Line[] {
  const most = Math.max(FULL_BAR, ...standings.map(({ total }) => total));
  return standings
    .toSorted((one, other) => one.place - other.place)
    .map(({ seat, total }) => {
      const [lead, figure] = [named(seat, names), strong(fit(total, 4, 'right'))];
      return [
        ...lead,
        ...bar(total / most, width - lineWidth([...lead, figure]), seriesColour(seat)),
        figure,
      ];
    });
}

export const bonusLines = (
  standings: readonly SheetProgress[],
  names: readonly string[],
  width: number,
): Line[] => standings.map(({ seat, bonus }) => bonusLine(named(seat, names), bonus, width));

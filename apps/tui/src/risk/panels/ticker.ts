import { atlasOf } from '@parlor/core/risk';
import type { LogLine } from '@parlor/observers';
import {
  type Canvas,
  COLOURS,
  cut,
  type Line,
  lineWidth,
  muted,
  strong,
  tinted,
} from '../../canvas/index.ts';
import { abbreviate } from '../drawing/index.ts';
import type { Move } from '../moving/use-move.ts';
import { garrison, seatMark } from './spans.ts';

/** Cells for a neighbour's name, tried in turn until the line fits. */
const NAME_ROOMS = [24, 14, 10, 8, 6];

const OFFER: Line = [
  tinted('Add to the statistics?  ', COLOURS.accent),
  strong('v'),
  muted(' choose  '),
  strong('n'),
  muted(" don't ask again"),
];
/** For a line that it shares. */
const SHORT_OFFER: Line = [strong('  v'), tinted(' statistics?', COLOURS.accent)];

/** No drawing shows every border, so they are listed: the enemies' first, and one-way ones with an arrow. */
function neighboursLine({ view, atlas, terms }: Move, place: number, width: number): Line {
  const own = view.territories[place];
  const isFriend = (other: number): number => Number(view.territories[other].owner === own.owner);
  const wayTo = (other: number): string =>
    !atlas.entrances[place].includes(other) ? '→' : atlas.neighbours[place].includes(other) ? '' : '←';
  const neighbours = atlasOf(terms.board)
    .neighbours[place].toSorted((a, b) => isFriend(a) - isFriend(b))
    .slice(0, width >> 2)
    .map((other) => ({ ...view.territories[other], way: wayTo(other) }));
  const { continent } = terms.board.territories[place];
  const forms = NAME_ROOMS.map((room, index): Line => [
    strong(abbreviate(own.name, room + 4)),
    muted(index === 0 ? ` (${continent}) borders` : ' borders'),
    ...neighbours.flatMap((other, at) => [
      `${index === 0 && at > 0 ? '  ' : ' '}${other.way}${abbreviate(other.name, room)} `,
      garrison(other),
    ]),
  ]);
  return forms.find((form) => lineWidth(form) <= width) ?? forms[forms.length - 1];
}

const logLine = ({ seat, text }: LogLine): Line => [
  ...(seat === undefined ? [] : [seatMark(seat), ' ']),
  muted(text),
];

interface News {
  readonly log: readonly LogLine[];
  /** What the person lost while the others moved, as long as that is news. */
  readonly setback: string | undefined;
  /** Whether the statistics' decorators are being offered. */
  readonly offering: boolean;
  /** It has the first row. If that is the only one, it gives way to news, and to the borders of an attacker. */
  readonly goal: Line | undefined;
}

export function paintTicker(canvas: Canvas, move: Move, { log, setback, offering, goal }: News): void {
  const place = move.intent.source ?? move.intent.cursor;
  const shared = offering && setback !== undefined && canvas.height <= (goal ? 2 : 1);
  const loss = (width: number): Line => [tinted(cut(`× ${setback}`, width), COLOURS.bad)];
  const lines = [
    ...(goal && canvas.height > 1 ? [goal] : []),
    ...(shared ? [[...loss(canvas.width - lineWidth(SHORT_OFFER)), ...SHORT_OFFER]] : []),
    ...(setback === undefined ? [] : [loss(canvas.width)]),
    ...(offering ? [OFFER] : []),
    ...(goal && canvas.height === 1 && move.intent.source === undefined ? [goal] : []),
    ...(place === undefined ? [] : [neighboursLine(move, place, canvas.width)]),
  ];
  const spare = canvas.height - lines.length;
  canvas.lines([...lines, ...(spare > 0 ? log.slice(-spare).map(logLine) : [])]);
}

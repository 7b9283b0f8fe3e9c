import type { LogLine } from '@parlor/observers';
import { type Canvas, COLOURS, type Line, lineWidth, muted, strong, tinted } from '../../canvas/index.ts';
import { abbreviate } from '../drawing/index.ts';
import type { Move } from '../moving/use-move.ts';
import { garrison, seatMark } from './spans.ts';

/** Cells for a neighbour's name, tried in turn until the line fits. */
const NAME_ROOMS = [24, 14, 10, 8, 6];

/** No drawing shows every border, so they are listed: the enemies' first. */
function neighboursLine({ view, atlas, terms }: Move, place: number, width: number): Line {
  const own = view.territories[place];
  const isFriend = (other: number): number => Number(view.territories[other].owner === own.owner);
  const neighbours = atlas.neighbours[place]
    .toSorted((a, b) => isFriend(a) - isFriend(b))
    .slice(0, width >> 2)
    .map((other) => view.territories[other]);
  const { continent } = terms.board.territories[place];
  const forms = NAME_ROOMS.map((room, index): Line => [
    strong(abbreviate(own.name, room + 4)),
    muted(index === 0 ? ` (${continent}) borders` : ' borders'),
    ...neighbours.flatMap((other, at) => [
      `${index === 0 && at > 0 ? '  ' : ' '}${abbreviate(other.name, room)} `,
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
}

export function paintTicker(canvas: Canvas, move: Move, { log, setback }: News): void {
  const place = move.intent.source ?? move.intent.cursor;
  const lines = [
    ...(setback === undefined ? [] : [[tinted(`× ${setback}`, COLOURS.bad)]]),
    ...(place === undefined ? [] : [neighboursLine(move, place, canvas.width)]),
  ];
  const spare = canvas.height - lines.length;
  canvas.lines([...lines, ...(spare > 0 ? log.slice(-spare).map(logLine) : [])]);
}

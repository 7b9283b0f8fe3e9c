import { seatLetter } from '@parlor/boards/common';
import type { Seat } from '@parlor/core';
import type { EventOf } from '@parlor/core/risk';
import { isOpening, type PhaseView } from '@parlor/observers/risk';
import {
  type Canvas,
  type Colour,
  COLOURS,
  cut,
  highlighted,
  type Line,
  muted,
  paintHeading,
  paragraph,
  seriesColour,
  strong,
  tinted,
  widthOf,
} from '../../canvas/index.ts';
import type { Search } from '../moving/use-cursor.ts';
import type { Move } from '../moving/use-move.ts';
import { decisionLines, handLine } from './decision.ts';
import { flow, holdingLine } from './spans.ts';

function searchLines(
  { view, intent }: Move,
  { query, matches }: Search,
  width: number,
  rows: number,
): Line[] {
  const first = Math.max(0, matches.findIndex((place) => place === intent.cursor) - rows + 2);
  const listed = matches
    .slice(first, first + rows - 1)
    .map((place) => [
      place === intent.cursor ? '▸ ' : '  ',
      ...holdingLine(view.territories[place], width - 2),
    ]);
  const none = intent.step === 'target' ? 'No such target.' : 'No such territory.';
  return [
    [muted('find '), strong(query), highlighted(' ')],
    ...(listed.length > 0 ? listed : [[muted(none)]]),
  ];
}

const TABS = { reinforce: 'Reinforce', attack: 'Attack', fortify: 'Fortify' };
const OPENING_TABS = { claim: 'Claiming', opening: 'Opening', capital: 'Capitals' };
const SUM = / \+ .* = \d+$/;

/** The phases of a move, with the present one in the mover's colour. */
export function phaseTabs({ phase, seat }: PhaseView): Line {
  if (phase === 'over' || seat === null) return [muted('Game over')];
  const tabs = isOpening(phase) ? { [phase]: OPENING_TABS[phase] } : TABS;
  return Object.entries(tabs).map(([name, title]) =>
    name === phase ? highlighted(` ${title} `, seriesColour(seat)) : muted(` ${title} `),
  );
}

/** The word "phase" gives way first, then the end of the name. */
function fittedHeader(header: string, width: number): string {
  if (widthOf(header) <= width) return header;
  const colon = header.lastIndexOf(':');
  const phase = header.slice(colon).replace(/ (phase|placement|territories)$/, '');
  return cut(header.slice(0, colon), width - phase.length) + phase;
}

function throwLine(thrown: EventOf<'thrown'>): Line {
  const dice = (faces: readonly number[], seat: Seat): Line =>
    faces.flatMap((face) => [highlighted(` ${face} `, seriesColour(seat)), ' ']);
  const { attackerLoses, defenderLoses } = thrown;
  const loser = seatLetter(attackerLoses > 0 ? thrown.seat : thrown.defender);
  const losses = muted(
    attackerLoses === defenderLoses ? '-1 -1' : `${loser} -${attackerLoses + defenderLoses}`,
  );
  return [
    ...dice(thrown.attackDice, thrown.seat),
    muted('v '),
    ...dice(thrown.defendDice, thrown.defender),
    losses,
  ];
}

/** A sum breaks only after a plus, so that each number stays with its word. */
function rowsOf(text: string, width: number, colour: Colour): Line[] {
  if (!SUM.test(text)) return paragraph(text, width, colour);
  const terms = text.split(/(?<=\+) /).map((term) => [tinted(term, colour)]);
  return flow(terms, width, ' ');
}

/** The end of the phase's story. The header has said whose it is. */
function storyLines({ lines, header }: PhaseView, width: number, rows: number): Line[] {
  const subject = `${header.slice(0, header.lastIndexOf(':'))} `;
  const told = lines.flatMap((line, index) =>
    rowsOf(
      line.startsWith(subject) ? line.slice(subject.length) : line,
      width,
      index === lines.length - 1 ? COLOURS.text : COLOURS.muted,
    ),
  );
  return rows > 0 ? told.slice(-rows) : [];
}

export function paintPhase(canvas: Canvas, phase: PhaseView, move: Move, search: Search | undefined): void {
  const { view, options, intent } = move;
  const body = paintHeading(canvas, fittedHeader(phase.header, canvas.width));
  const { width, height } = body;
  const { lastThrow } = phase;
  const aimedAt = intent.source === undefined ? undefined : view.territories[intent.cursor ?? 0].name;
  // Under the odds of one battle, the dice of another would mislead.
  const dice = lastThrow && (aimedAt ?? lastThrow.to) === lastThrow.to ? [throwLine(lastThrow)] : [];
  if (search) return body.lines(searchLines(move, search, width, height));
  if (options === undefined) return body.lines([...dice, ...storyLines(phase, width, height - dice.length)]);
  const hand = view.hands[options.seat] ?? [];
  body.lines([
    ...decisionLines(move, options, phase, width),
    ...dice,
    ...(hand.length > 0 ? [handLine(hand, width)] : []),
  ]);
}

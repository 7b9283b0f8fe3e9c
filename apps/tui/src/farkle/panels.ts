import { riskInWords } from '@parlor/boards/farkle';
import { diceInWords, percent, range } from '@parlor/core';
import {
  DICE,
  FARKLES_FOR_PENALTY,
  type FarkleSettings,
  type FarkleTypes,
  scoringCard,
  scoringOf,
} from '@parlor/core/farkle';
import type { MatchInfo } from '@parlor/observers';
import type { Race, Runner, Scene } from '@parlor/observers/farkle';
import {
  bar,
  type Canvas,
  type Colour,
  COLOURS,
  fit,
  highlighted,
  type Line,
  muted,
  paintHeading,
  paintPanel,
  scrollFor,
  seatChip,
  seriesColour,
  type Span,
  strong,
  tinted,
  widest,
} from '../canvas/index.ts';
import type { Decision } from './use-decision.ts';

const right = (value: string | number, width: number): string => fit(value, width, 'right');

/** Banked points are solid, and those of the turn in play are shaded. */
function raceBar(banked: number, atStake: number, width: number, colour: Colour): Line {
  const cells = (share: number): number =>
    Math.min(width, share > 0 ? Math.max(1, Math.floor(share * width)) : 0);
  const solid = cells(banked);
  const reach = atStake > 0 ? Math.min(width, Math.max(solid + 1, cells(banked + atStake))) : solid;
  return [
    tinted('■'.repeat(solid), colour),
    tinted('□'.repeat(reach - solid), colour),
    tinted('·'.repeat(width - reach), COLOURS.rule),
  ];
}

export function paintRace(
  canvas: Canvas,
  scene: Scene,
  atStake: number,
  { names, terms }: MatchInfo<FarkleTypes>,
): void {
  const { target, 'three-farkles': penalty } = terms.settings;
  const goal = scene.toBeat ?? target;
  const nameWidth = Math.min(widest(names), Math.floor(canvas.width / 3.5));
  const marksWidth = penalty === 'on' ? FARKLES_FOR_PENALTY : 0;
  const barWidth = canvas.width - nameWidth - marksWidth - 11;
  const lines = scene.race.map(({ score, inARow, toOpen, forfeited }, seat): Line => {
    const moving = seat === scene.mover;
    const name = ` ${fit(names[seat], nameWidth)} `;
    const progress = raceBar(score / goal, moving ? atStake / goal : 0, barWidth, seriesColour(seat));
    const note = forfeited ? 'out' : toOpen > 0 && `${toOpen} to open`;
    return [
      seatChip(seat),
      moving ? strong(name) : name,
      ...(note ? [muted(fit(note, barWidth))] : progress),
      strong(right(score, 6), moving ? COLOURS.bright : COLOURS.text),
      tinted(penalty === 'on' ? ` ${'×'.repeat(inARow)}`.trimEnd() : '', COLOURS.bad),
    ];
  });
  paintPanel(
    canvas,
    scene.toBeat === undefined ? `Race to ${target}` : `Final round: ${goal} to beat`,
    lines,
  );
}

const WIDTH_FOR_READINGS = 30;

/** Each way to keep, with the dice that it leaves and their risk. */
export function paintKeeps(canvas: Canvas, { keeps, keep }: Decision, settings: FarkleSettings): void {
  const body = paintHeading(canvas, 'Ways to keep');
  const row = (points: string, reading: string, left: string, risk: string): string =>
    right(points, 6) +
    (body.width < WIDTH_FOR_READINGS ? '' : `  ${fit(reading, body.width - 18)}`) +
    `${right(left, 4)}${right(risk, 5)} `;
  const lines = keeps.map((way): Line => {
    const risk = riskInWords(way.diceLeft, settings);
    const text = row(`+${way.points}`, way.reading, String(way.diceLeft), risk);
    return [way === keep ? highlighted(text) : text];
  });
  const first = scrollFor(keep ? keeps.indexOf(keep) : 0, keeps.length, body.height - 1);
  body.lines([[muted(row('', '', 'dice', 'risk'))], ...lines.slice(first)]);
}

/** The chance of a farkle with each number of dice. */
export function paintRisks(canvas: Canvas, settings: FarkleSettings): void {
  const scoring = scoringOf(settings);
  const lines = range(DICE).map((index): Line => {
    const risk = scoring.farkleChance(DICE - index);
    const label = fit(diceInWords(DICE - index), 7);
    return [muted(label), ...bar(risk, canvas.width - 11, COLOURS.bad), right(percent(risk), 4)];
  });
  paintPanel(canvas, 'Farkle risk', lines);
}

export function paintScoring(canvas: Canvas, settings: FarkleSettings): void {
  const lines = scoringCard(settings).map(([dice, worth]): Line => [
    muted(fit(dice, canvas.width - worth.length)),
    worth,
  ]);
  paintPanel(canvas, 'Scoring', lines);
}

const TURN_WIDTH = 6;
const turnCell = (points: number): Span =>
  tinted(right(points || '×', TURN_WIDTH), points > 0 ? COLOURS.text : COLOURS.bad);

/** A column a player: the latest turns, and under them the figures of the whole game. */
export function paintSheet(canvas: Canvas, race: Race): void {
  const body = paintHeading(canvas, 'Turns');
  const labelWidth = body.width - TURN_WIDTH * race.length < 10 ? 4 : 8;
  const label = (text: string | number): Span => muted(fit(text, labelWidth));
  const figures = (name: string, of: (runner: Runner) => number): Line => [
    label(name),
    ...race.map((runner) => strong(right(runner.turns ? of(runner) : '', TURN_WIDTH), COLOURS.text)),
  ];
  const summary = [
    figures('mean', ({ score, turns }) => Math.round(score / turns)),
    figures('best', ({ bestTurn }) => bestTurn),
    figures(labelWidth > 4 ? 'farkles' : '×', ({ farkles }) => farkles),
  ];
  const played = Math.max(...race.map(({ turns }) => turns));
  const shown = Math.min(
    played,
    body.height - summary.length - 2,
    Math.max(...race.map(({ latest }) => latest.length)),
  );
  const rows = range(shown).map((row): Line => {
    const turn = played - shown + row + 1;
    const cells = race.map(({ turns, latest }) =>
      turn > turns ? right('', TURN_WIDTH) : turnCell(latest[latest.length - 1 - turns + turn]),
    );
    return [label(turn), ...cells];
  });
  const chips = race.flatMap((_, seat) => [' '.repeat(TURN_WIDTH - 3), seatChip(seat)]);
  body.lines([[label(''), ...chips], ...rows, [], ...summary]);
}

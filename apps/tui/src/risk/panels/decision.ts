import { leftToPlace, legalPicks, type Options, shortCount, type Step } from '@parlor/boards/risk';
import { counted, diceInWords, hedgedPercent } from '@parlor/core';
import {
  armiesInWords,
  blitzOdds,
  bonusTerritory,
  type Card,
  mustExchange,
  NOBODY,
  placesOf,
  setValue,
} from '@parlor/core/risk';
import type { PhaseView } from '@parlor/observers/risk';
import { COLOURS, highlighted, type Line, muted, strong, tinted } from '../../canvas/index.ts';
import { abbreviate } from '../drawing/index.ts';
import type { Move } from '../moving/use-move.ts';
import { cardLetter, holdingLine } from './spans.ts';

/** Cells from which lines are spelled out. */
const WIDE = 36;

const CURSOR_WORDS: Partial<Record<Step, string>> = { source: 'from ', capital: 'in ' };

const notice = (text: string): Line => [tinted(text, COLOURS.accent)];

function oddsLine(armies: number, floor: number, defenders: number): Line {
  const { conquer, survivors } = blitzOdds(armies, floor, defenders);
  const left = survivors === undefined ? '' : `, about ${shortCount(survivors)} left`;
  return [muted('odds '), strong(hedgedPercent(conquer)), muted(left)];
}

const amountLine = (before: string, amount: number, after: string): Line => [
  muted(`${before} `),
  highlighted(` ${amount} `),
  muted(` ${after}`),
];

function cursorLine({ view, intent, options }: Move, width: number): Line {
  const { cursor, step } = intent;
  if (cursor === undefined) return [];
  const holding = view.territories[cursor];
  if (holding.owner === NOBODY) return [muted('take '), abbreviate(holding.name, width - 5)];
  if (legalPicks(intent, options).includes(cursor)) {
    const word = CURSOR_WORDS[step] ?? 'on ';
    return [muted(word), ...holdingLine(holding, width - word.length)];
  }
  if (step === 'claim') return [muted(`${abbreviate(holding.name, width - 9)} is taken`)];
  const isolated = view.phase === 'attack' ? 'has no front' : 'is cut off';
  const reason = holding.owner !== view.mover ? 'is not yours' : holding.armies < 2 ? 'has 1 army' : isolated;
  return [muted(`${abbreviate(holding.name, width - reason.length - 1)} ${reason}`)];
}

function incomeLine({ placing }: PhaseView, held: number, width: number): Line {
  if (!placing?.reinforcements) return [];
  const { territories, continents, cards } = placing.reinforcements;
  if (continents + cards === 0)
    return [muted(`${territories} for ${counted(held, 'territory', 'territories')}`)];
  const parts = [
    `land ${territories}`,
    continents > 0 && `${width < WIDE && cards > 0 ? 'cont.' : 'continents'} ${continents}`,
    cards > 0 && `cards ${cards}`,
  ];
  return [muted(parts.filter(Boolean).join(', '))];
}

function placeLines(move: Move, { sets }: Options, phase: PhaseView, width: number): Line[] {
  const { view, terms, intent } = move;
  const left = leftToPlace(intent, view);
  const best = Math.max(...sets.map((set) => setValue(set, terms.settings, view.setsExchanged)));
  const offer = width < WIDE ? `x: set for ${best}, or keep it` : `x exchanges a set for ${best}, or keep it`;
  return [
    left > 0 ? [strong(armiesInWords(left)), ' to place'] : [strong('All placed.'), ' Enter confirms'],
    incomeLine(phase, view.players[view.mover].territories, width),
    cursorLine(move, width),
    ...(sets.length > 0 ? [notice(offer)] : []),
  ];
}

function exchangeLines({ view, terms, intent }: Move, { sets }: Options, width: number): Line[] {
  const set = sets[intent.amount];
  const bonus = bonusTerritory(view, terms.board, set);
  const cardLine = ({ kind, territory }: Card): Line => [
    muted(kind.padEnd(10)),
    abbreviate(territory ?? '', width - 13),
    tinted(territory !== null && territory === bonus ? ' +2' : '', COLOURS.good),
  ];
  const worth = [
    tinted(mustExchange(view) ? 'Must exchange: ' : 'May exchange: ', COLOURS.accent),
    strong(`+${setValue(set, terms.settings, view.setsExchanged)}`),
    muted(sets.length > 1 ? ` (${intent.amount + 1}/${sets.length})` : ''),
  ];
  return [worth, ...set.map(cardLine)];
}

function routeLines({ view, intent }: Move, source: number, target: number, width: number): Line[] {
  const { step, amount } = intent;
  const [from, to] = [view.territories[source], view.territories[target]];
  const route = [
    [muted('from '), ...holdingLine(from, width - 5)],
    [muted('  to '), ...holdingLine(to, width - 5)],
  ];
  const staying = `leaving ${shortCount(from.armies - amount)}`;
  switch (step) {
    case 'floor':
      return [...route, oddsLine(from.armies, amount, to.armies), amountLine('keep', amount, 'at home')];
    case 'move-in':
      return [...route, amountLine('move in', amount, staying)];
    case 'send':
      return [...route, amountLine('send', amount, staying)];
    case 'defend': {
      const dice = diceInWords(view.battle?.dice ?? 0);
      return [...route, [strong('Defend'), ` against ${dice}`]];
    }
    default:
      return view.phase === 'attack' ? [...route, oddsLine(from.armies, 1, to.armies)] : route;
  }
}

/** What the person who is asked is choosing, and what it would do. */
export function decisionLines(move: Move, options: Options, phase: PhaseView, width: number): Line[] {
  const { view, intent } = move;
  const { step, source, cursor } = intent;
  if (source !== undefined && cursor !== undefined) return routeLines(move, source, cursor, width);
  if (step === 'exchange') return exchangeLines(move, options, width);
  if (step === 'place') return placeLines(move, options, phase, width);
  if (step === 'claim') {
    const lead = [strong(String(placesOf(view, NOBODY).length)), ' left to claim'];
    return [
      lead,
      cursorLine(move, width),
      [muted('Players take turns, or')],
      [strong('a'), muted(' claims yours for you.')],
    ];
  }
  if (step === 'capital') {
    return [
      [strong('Name your capital')],
      cursorLine(move, width),
      [muted('Whoever holds all the')],
      [muted('capitals wins.')],
    ];
  }
  if (step === 'opening') {
    const lead = [strong(armiesInWords(view.toPlace)), ' to place'];
    return [
      lead,
      cursorLine(move, width),
      [muted('Players take turns, or')],
      [strong('a'), muted(' places yours for you.')],
    ];
  }
  const attacking = view.phase === 'attack';
  if (options.routes.size === 0) return [[attacking ? 'No attack is possible.' : 'No army can move.']];
  return [[attacking ? 'Choose an attacker, or end' : 'Move armies once, or end'], cursorLine(move, width)];
}

export function handLine(hand: readonly Card[], width: number): Line {
  const kinds = hand.map(({ kind }) => kind).join(' ');
  return [muted('cards '), kinds.length + 6 <= width ? kinds : hand.map(cardLetter).join(' ')];
}

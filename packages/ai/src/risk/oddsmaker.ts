import {
  accept,
  counted,
  grouped,
  groupingAdvice,
  hedgedPercent,
  percent,
  quoted,
  readWholeNumber,
  refuse,
  type Result,
} from '@parlor/core';
import {
  battleOdds,
  MOST_ARMIES,
  MOST_EXACT_ARMIES,
  mostAttackDice,
  mostDefendDice,
  type RiskTypes,
  throwOdds,
  type ThrowResult,
} from '@parlor/core/risk';
import type { Findings, Oddsmaker } from '../expert.ts';

const EXAMPLE = 'parlor odds risk 10 10';

/** The chances for which the attackers needed are given. */
const LEVELS = [0.5, 0.75, 0.9, 0.99];

function readArmies(word: string, side: string): Result<number> {
  const armies = readWholeNumber(word) ?? 0;
  if (armies >= 1 && armies <= MOST_ARMIES) return accept(armies);
  return refuse(
    `The ${side} must be a whole number from 1 to ${grouped(MOST_ARMIES)}, not ${quoted(word)}.${groupingAdvice(word)}`,
  );
}

function attackersFor(level: number, defenders: number): number {
  let [tooFew, enough] = [0, 2 * defenders + 10];
  while (enough - tooFew > 1) {
    const middle = Math.floor((tooFew + enough) / 2);
    if (battleOdds(middle, defenders).conquer >= level) enough = middle;
    else tooFew = middle;
  }
  return enough;
}

function lossesInWords({ attackerLoses, defenderLoses }: ThrowResult): string {
  if (attackerLoses === defenderLoses) return 'each loses 1';
  return attackerLoses === 0 ? `defender loses ${defenderLoses}` : `attacker loses ${attackerLoses}`;
}

function findingsOn(attackers: number, defenders: number): Findings {
  const { conquer, attackersLeft, defendersLeft, exact } = battleOdds(attackers, defenders);
  const [attackDice, defendDice] = [mostAttackDice(attackers + 1), mostDefendDice(defenders)];
  const results = throwOdds(attackDice, defendDice);
  const needed = LEVELS.map((chance) => ({ chance, attackers: attackersFor(chance, defenders) }));
  const firstThrow = results.map(({ attackerLoses, defenderLoses, chance }) => ({
    attackerLoses,
    defenderLoses,
    chance,
  }));
  const method = exact ? 'exact' : `estimated, as a side has over ${grouped(MOST_EXACT_ARMIES)} armies`;
  return {
    json: { conquer, exact, attackers, defenders, attackersLeft, defendersLeft, firstThrow, needed },
    lines: [
      `${counted(attackers, 'attacker')} against ${counted(defenders, 'defender')}, fought to the end (${method})`,
      `Chance to conquer  ${hedgedPercent(conquer, 2)}`,
      `Left on average    ${attackersLeft.toFixed(1)} attackers, ${defendersLeft.toFixed(1)} defenders`,
      `Attackers needed   ${needed.map((level) => `${level.attackers} for ${percent(level.chance)}`).join(', ')}`,
      ...results.map(
        (result, index) =>
          `${(index === 0 ? 'First throw' : '').padEnd(19)}${percent(result.chance, 2)} ${lossesInWords(result)}`,
      ),
    ],
  };
}

export const riskOddsmaker: Oddsmaker<RiskTypes> = {
  examples: [EXAMPLE],
  odds: (words) => {
    if (words.length !== 2) {
      return refuse(
        `Give two numbers: the attackers, less the army that stays behind, and the defenders. Try: ${EXAMPLE}`,
      );
    }
    const attackers = readArmies(words[0], 'attackers');
    if (!attackers.ok) return attackers;
    const defenders = readArmies(words[1], 'defenders');
    return defenders.ok ? accept(findingsOn(attackers.value, defenders.value)) : defenders;
  },
};

import { Purpose, range, Stream } from '@parlor/core';
import { describe, expect, test } from 'vitest';
import vectors from './fixtures/logistic.json';
import { ELO_LIMIT, ratingOfTwo, RatingTally, shareAtElo, ShareTally, Sprt } from './index.ts';

/** `counts` has the number of blocks with each score, in even steps from 0 to 1. */
function shareOf(counts) {
  const tally = new ShareTally();
  counts.forEach((count, step) => range(count).forEach(() => tally.addBlock(step, counts.length - 1, true)));
  return tally.estimate();
}

// The counts are those of fastchess's tests.
describe.each(vectors)('$name', ({ counts, elo0, elo1, expected }) => {
  test('gives the known Elo and interval', () => {
    const share = shareOf(counts);
    const { elo, eloInterval } = ratingOfTwo(share);
    expect(share.share).toBeCloseTo(expected.score, 5);
    expect(2 * elo).toBeCloseTo(expected.elo, 3);
    expect(2 * eloInterval[0]).toBeCloseTo(expected.eloLow, 3);
    expect(2 * eloInterval[1]).toBeCloseTo(expected.eloHigh, 3);
  });

  test('gives the known likelihood ratio', () => {
    const sprt = new Sprt({ elo0, elo1 }, 2);
    counts.forEach((count, step) => sprt.add(step / (counts.length - 1), count));
    expect(sprt.state().llr).toBeCloseTo(expected.llr, 2);
    expect(sprt.state().verdict).toBe(expected.verdict);
  });
});

describe('the sequential test', () => {
  test('learns little from one won pair', () => {
    const sprt = new Sprt({ elo0: 0, elo1: 10 }, 2);
    expect(sprt.state().llr).toBe(0);
    sprt.add(1);
    expect(sprt.state().llr).toBeCloseTo(Math.log(shareAtElo(10) / 0.5), 8);
  });

  test.each([
    [0, 'H0'],
    [0.5, 'H0'],
    [1, 'H1'],
  ])('comes to a verdict when every block scores %d', (score, verdict) => {
    const sprt = new Sprt({ elo0: 0, elo1: 10 }, 2);
    sprt.add(score, 150);
    expect(sprt.state().verdict).toBe(verdict);
  });
});

describe('a share', () => {
  test("after a sweep has Wilson's interval for the number of blocks", () => {
    const [low, high] = shareOf([0, 0, 10]).shareInterval;
    expect(low).toBeCloseTo(0.7225, 4);
    expect(high).toBe(1);
  });

  test('keeps some doubt when all is drawn, and less as blocks add up', () => {
    const width = (blocks) => shareOf([0, blocks, 0]).shareInterval.reduce((low, high) => high - low);
    expect(width(10)).toBeGreaterThan(width(1000));
    expect(width(1000)).toBeGreaterThan(0.001);
  });

  test('counts a short block, but takes no certainty from it', () => {
    const tally = new ShareTally();
    tally.addBlock(3, 3, false);
    expect(tally.estimate()).toEqual({ games: 3, share: 1, shareInterval: [0, 1] });
  });
});

describe('ratings of a larger table', () => {
  function rate(blocks, ahead) {
    const tally = new RatingTally(3, 3);
    for (let block = 0; block < blocks; block++) {
      tally.startBlock(range(3));
      for (const one of range(3))
        for (const other of range(3)) if (one !== other) tally.addAhead(one, other, 3 * ahead(one, other));
    }
    return tally.estimate(new Stream(1, Purpose.deal));
  }

  test('are those that the results were made from', () => {
    const truth = [150, -30, -120];
    const ratings = rate(2000, (one, other) => shareAtElo(truth[one] - truth[other]));
    ratings.forEach(({ elo }, player) => expect(elo).toBeCloseTo(truth[player], 0));
  });

  test('have no upper bound for a player who was never behind, nor a lower for one never ahead', () => {
    const [best, , worst] = rate(5, (one, other) => Number(one < other));
    expect(best.eloInterval[1]).toBe(ELO_LIMIT);
    expect(worst.eloInterval[0]).toBe(-ELO_LIMIT);
    expect(best.elo).toBeLessThan(ELO_LIMIT);
  });
});

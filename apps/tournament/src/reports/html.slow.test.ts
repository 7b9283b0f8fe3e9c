import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { lineUp } from '@parlor/arena';
import { GAMES } from '@parlor/arena/testing';
import { ranksOf } from '@parlor/arena/tournament';
import { range } from '@parlor/core';
import { testWithProgram } from '@parlor/platform/testing';
import { expect, test } from 'vitest';
import { openChromium } from './testing/chromium.ts';
import { FORMULA, SCRIPT, simulationOf, simulationReport, tournamentReport } from './testing/runs.ts';

function inspect() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const brightness = (colour) =>
    colour
      .match(/\d+/g)
      .slice(0, 3)
      .reduce((total, part) => total + Number(part), 0) / 765;
  const { color, backgroundColor } = getComputedStyle(document.body);
  const labelHeights = all('svg text')
    .map((label) => label.getBoundingClientRect().height)
    .filter(Boolean);
  return {
    scripts: all('script').length,
    width: document.documentElement.scrollWidth,
    scrolling: all('.scroll')
      .filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.parentElement.firstChild.textContent),
    page: brightness(backgroundColor),
    text: brightness(color),
    chartText: brightness(getComputedStyle(all('svg text')[0]).fill),
    charts: all('svg').filter((chart) => chart.getBoundingClientRect().width > 0).length,
    smallestLabel: Math.min(...labelHeights),
    headings: all('h2').map((heading) => heading.textContent),
    bars: all('.bars .label').map((label) => label.textContent),
    errorBars: all('.whisker').length,
    command: document.querySelector('pre').innerText,
  };
}

testWithProgram('chromium')(
  'both pages fit a phone and a desktop, in light and dark, and ask for nothing',
  async () => {
    const tournament = await tournamentReport('html');
    const simulation = await simulationReport('html', simulationOf('yatzy', 300));
    const browser = await openChromium();
    const seen = new Map();
    for (const { file } of [tournament, simulation]) {
      for (const [width, scheme] of [
        [360, 'light'],
        [360, 'dark'],
        [1200, 'light'],
        [1200, 'dark'],
      ]) {
        await browser.show(file, { width, scheme });
        const found = await browser.evaluate(inspect);
        expect(found).toMatchObject({ scripts: 0, charts: 1 });
        expect(found.width).toBeLessThanOrEqual(width);
        expect(found.scrolling.filter((heading) => heading !== 'Winner of each game')).toEqual([]);
        expect(found.page < 0.5).toBe(scheme === 'dark');
        expect(Math.abs(found.page - found.text)).toBeGreaterThan(0.7);
        expect(Math.abs(found.page - found.chartText)).toBeGreaterThan(0.5);
        expect(found.smallestLabel).toBeGreaterThanOrEqual(11);
        seen.set(file, found);
      }
    }
    expect(new Set(browser.requests)).toEqual(
      new Set([...seen.keys()].map((file) => pathToFileURL(file).href)),
    );
    expect(seen.get(tournament.file)).toMatchObject({
      headings: [
        'Standings',
        'Head to head',
        'Share over time',
        'By map',
        'By seat',
        'Scores',
        'Length, in turns',
        'Winner of each game',
        'Repeat this run',
      ],
      bars: [
        ...[...ranksOf(tournament.summary)].map(([player, rank]) => `${rank} ${player}`),
        'seat 1',
        'seat 2',
        'seat 3',
      ],
      errorBars: 6,
      command: `parlor tournament risk --players "aggressive,random,benevolent" --maps "${FORMULA},${SCRIPT}" --games 6 --max-turns 8 --seed 1`,
    });
    expect(seen.get(simulation.file).command).toBe(
      'parlor simulate yatzy --player greedy --count 300 --seed 1',
    );
  },
);

const playersCalled = (names) =>
  lineUp(
    GAMES.risk,
    names.map((player) => ({ player })),
  );

testWithProgram('chromium')(
  '30 players with long names fit a laptop, and their standings a phone',
  async () => {
    const entries = range(30).map((index) => ({
      player: index % 2 ? 'random' : 'benevolent',
      name: `${index} ${index % 3 ? 'Fernández de Córdoba y Villavicencio' : 'fernandezdecordobayvillavicenciomariadelosangeles'}`,
    }));
    const maps = [{ name: 'world', board: GAMES.risk.maps.builtIn.get('world')() }];
    const { file } = await tournamentReport('html', {
      players: lineUp(GAMES.risk, entries),
      maps,
      seats: 2,
      gamesEach: 2,
      maxTurns: 1,
    });
    const browser = await openChromium();
    for (const [width, scrolling] of [
      [1200, []],
      [360, ['Head to head', 'By map']],
    ]) {
      await browser.show(file, { width, scheme: 'light' });
      const found = await browser.evaluate(inspect);
      expect([found.width <= width, found.scrolling]).toEqual([true, scrolling]);
    }
  },
);

test('the page of a run among copies opens with the seats', async () => {
  const { file } = await tournamentReport('html', { players: playersCalled(['random', 'random']) });
  expect(readFileSync(file, 'utf8').match(/(?<=<h2>)[^<]*/g)).toEqual([
    'By seat',
    'Length, in turns',
    'Standings',
    'Scores',
    'Winner of each game',
    'Repeat this run',
  ]);
});

test('a name stays text in the page', async () => {
  const page = readFileSync((await tournamentReport('html')).file, 'utf8');
  expect(page).not.toMatch(/<script|\b(src|href)=/);
  expect(page).toContain('&#60;script&#62;alert(1)');
  expect(page).toContain(`>${FORMULA}<`);
});

test('a single game, and a simulation with no finished game, make pages without gaps', async () => {
  const reports = [
    await tournamentReport('html', { gamesEach: 1, seats: 2 }),
    await simulationReport('html', simulationOf('yatzy', 1)),
    await simulationReport('html', simulationOf('farkle', 3, { maxTurns: 1 })),
  ];
  for (const { file } of reports)
    expect(readFileSync(file, 'utf8')).not.toMatch(/NaN|undefined|Infinity|null/);
  expect(readFileSync(reports[2].file, 'utf8')).toContain('No game was finished');
});

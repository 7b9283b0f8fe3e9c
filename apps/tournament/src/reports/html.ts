import type { DrawChart } from './chart.ts';
import { withGameToWatch } from './game-to-watch.ts';
import { documentOf } from './page.ts';
import type { StartWriter } from './subject.ts';

const noChart: DrawChart = () => {
  throw new Error('A page that was said to have no chart drew one.');
};

export const startHtml: StartWriter = (output, { pageOf, chartless, gameToWatch }) => ({
  finish: async (summary) => {
    const draw = chartless ? noChart : (await import('./chart.ts')).drawChart;
    const [page, game] = [pageOf(summary, draw), await gameToWatch?.(summary)];
    output.end(documentOf(game ? withGameToWatch(page, game) : page).html);
  },
});

import { drawChart } from './chart.ts';
import { withGameToWatch } from './game-to-watch.ts';
import { documentOf } from './page.ts';
import type { StartWriter } from './subject.ts';

export const startHtml: StartWriter = (output, { pageOf, gameToWatch }) => ({
  finish: async (summary) => {
    const [page, game] = [pageOf(summary, drawChart), await gameToWatch?.(summary)];
    output.end(documentOf(game ? withGameToWatch(page, game) : page).html);
  },
});

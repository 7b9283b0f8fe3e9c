import { drawChart } from './chart.ts';
import { documentOf } from './page.ts';
import type { StartWriter } from './subject.ts';

export const startHtml: StartWriter = (output, { pageOf }) => ({
  finish: (summary) => void output.end(documentOf(pageOf(summary, drawChart)).html),
});

import { BarChart, type BarSeriesOption, LineChart, type LineSeriesOption } from 'echarts/charts';
import { GridComponent } from 'echarts/components';
import { init, use } from 'echarts/core';
import { SVGRenderer } from 'echarts/renderers';
import { Markup, markup } from './markup.ts';

use([BarChart, LineChart, GridComponent, SVGRenderer]);

/** It holds no user's text: names go in a legend of HTML. Values along the y axis are shares from 0 to 1. */
export interface Chart {
  /** For those who cannot see it. */
  readonly description: string;
  readonly xName: string;
  /** Labels for one bar each, or the ends of a scale. */
  readonly x: { readonly data: string[] } | { readonly min: number; readonly max: number };
  readonly series: (BarSeriesOption | LineSeriesOption)[];
}

export type DrawChart = (chart: Chart) => Markup;

const LINES = { lineStyle: { color: 'rgba(133,144,159,0.3)' } };
const TEXT = { color: 'currentColor', fontSize: 13 };

function svgOf({ x, xName, series }: Chart, width: number, height: number): Markup {
  const chart = init(null, null, { renderer: 'svg', ssr: true, width, height });
  chart.setOption({
    animation: false,
    textStyle: { fontFamily: 'sans-serif' },
    grid: { left: 44, right: 28, top: 14, bottom: 48 },
    xAxis: {
      ...x,
      type: 'data' in x ? 'category' : 'value',
      minInterval: 1,
      ...{ name: xName, nameLocation: 'middle', nameGap: 30, nameTextStyle: TEXT },
      axisLabel: { ...TEXT, hideOverlap: true, textMargin: [0, 8] },
      axisLine: LINES,
      axisTick: { show: false },
      splitLine: { show: false },
    },
    yAxis: {
      type: 'value',
      axisLabel: { ...TEXT, formatter: (share: number) => `${Number((share * 100).toFixed(2))}%` },
      axisLine: { show: false },
      axisTick: { show: false },
      splitLine: LINES,
    },
    series: series.map((one) => ({ ...one, silent: true })),
  });
  const svg = chart.renderToSVGString();
  chart.dispose();
  return new Markup(svg);
}

/** Text shrinks with its picture, so a phone is shown a drawing of its own size. */
export const drawChart: DrawChart = (chart) =>
  markup`<figure role="img" aria-label="${chart.description}">
<div class="wide">${svgOf(chart, 840, 320)}</div>
<div class="narrow">${svgOf(chart, 350, 260)}</div></figure>`;

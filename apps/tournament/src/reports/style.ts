/** Tones in the middle, which stand out on a light page and on a dark one. */
export const SERIES = [
  '#3b8be0',
  '#e0702f',
  '#22a37a',
  '#b061d6',
  '#d9527e',
  '#b8930f',
  '#22a0b8',
  '#85909f',
];

export const STYLE = `
:root { color-scheme: light dark; --page: #f5f3ee; --card: #fff; --text: #1c2230; --muted: #5a6475;
  --rule: #e1e3e8; --track: #eef0f3; --accent: #8a6100; --ahead: #6db1f7; --behind: #f5a26b; --series: ${SERIES[0]}; }
@media (prefers-color-scheme: dark) {
  :root { --page: #11151d; --card: #1a202c; --text: #e3e8f0; --muted: #9ba6b8;
    --rule: #2e3748; --track: #242c3b; --accent: #f2cd6b; --ahead: #1c5fa8; --behind: #99481a; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 16px/1.45 system-ui, sans-serif;
  font-variant-numeric: tabular-nums; print-color-adjust: exact; }
main { max-width: 920px; margin: 0 auto; padding: 40px 20px; }
header { margin-bottom: 24px; overflow-wrap: anywhere; }
.brand { margin: 0; color: var(--accent); font-size: 13px; font-weight: 700; letter-spacing: .14em; text-transform: uppercase; }
h1 { margin: 0; font-size: 32px; line-height: 1.25; }
h2 { margin: 0 0 4px; font-size: 19px; }
.lead { margin: 8px 0 14px; font-size: 19px; }
.finding { margin: -6px 0 12px; }
.facts, .legend { display: flex; flex-wrap: wrap; gap: 6px; margin: 0; padding: 0; list-style: none; font-size: 14px; }
.facts li { padding: 2px 10px; border: 1px solid var(--rule); border-radius: 14px; background: var(--card); color: var(--muted); }
.legend { gap: 2px 16px; overflow-wrap: anywhere; }
section { margin-top: 16px; padding: 18px 20px; border: 1px solid var(--rule); border-radius: 12px; background: var(--card); break-inside: avoid; }
.note { margin: 0 0 12px; color: var(--muted); font-size: 14px; }
small { display: block; color: var(--muted); font-size: 12px; font-weight: 400; }
pre { margin: 0; padding: 12px; border-radius: 8px; background: var(--track); font-size: 14px; white-space: pre-wrap; user-select: all; }
pre span { display: inline-block; overflow-wrap: anywhere; }
.swatch { display: inline-block; width: 10px; height: 10px; margin-right: 7px; border-radius: 50%; background: var(--series); }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 15px; }
th, td { padding: 7px 8px; text-align: right; }
td { white-space: nowrap; }
thead th { color: var(--muted); font-size: 13px; font-weight: 500; vertical-align: bottom; }
tbody tr { border-top: 1px solid var(--rule); }
tbody th { font-weight: 600; }
tr > :first-child { position: sticky; left: 0; padding-left: 0; background: var(--card); text-align: left; }
.name { display: inline-block; width: max-content; max-width: min(16em, 32vw); overflow-wrap: anywhere; }
.ranked { display: inline-flex; align-items: baseline; }
.rank { flex: none; min-width: 2ch; margin-right: .6em; color: var(--muted); font-weight: 400; text-align: right; }
.label .name { width: auto; max-width: none; }
.heat { border-collapse: separate; border-spacing: 2px; }
.heat td, .heat thead th + th { text-align: center; }
.heat td { border-radius: 6px; background: color-mix(in srgb, var(--tone, var(--track)) var(--strength, 0%), var(--track)); }
.heat small { color: inherit; }
.sweep tbody th { width: 1%; min-width: 9em; font-weight: 400; }
.sweep .group { position: static; padding-top: 10px; font-weight: 650; }
.sweep td { white-space: normal; word-spacing: .3em; }
.sweep small { white-space: nowrap; }
.sweep .figure { font-weight: 600; }
.sweep .best { outline: 2px solid var(--text); outline-offset: -2px; }
.bars { display: grid; grid-template-columns: fit-content(38%) 1fr auto; gap: 10px 16px; align-items: center; }
.bars + .scroll { margin-top: 18px; }
.bars .label { font-weight: 600; overflow-wrap: anywhere; }
.bars .figure { text-align: right; font-weight: 600; line-height: 1.2; white-space: nowrap; }
.track { position: relative; height: 22px; border-radius: 4px; background: var(--track); }
.track > * { position: absolute; }
.fill { inset: 0 auto 0 0; border-radius: 4px; background: var(--series); }
.mark { inset: -4px auto -4px; border-left: 1px dashed var(--muted); }
.whisker { top: 5px; height: 12px; border: solid var(--text); border-width: 0 2px;
  background: linear-gradient(var(--text), var(--text)) center / 100% 2px no-repeat; }
.tiles { display: flex; flex-wrap: wrap; gap: 10px 36px; margin: 10px 0 14px; }
.tiles dt { color: var(--muted); font-size: 13px; }
.tiles dd { margin: 0; font-size: 22px; font-weight: 650; }
.reasons { margin: 0; overflow-wrap: anywhere; }
.reasons dt { padding-top: 7px; border-top: 1px solid var(--rule); font-weight: 600; }
.reasons dd { margin: 0 0 7px; font-size: 15px; }
figure { margin: 0; color: var(--muted); }
figure svg { display: block; width: 100%; height: auto; }
.narrow, .crowded .wide { display: none; }
.crowded .narrow { display: block; }
.crowded { font-size: 13px; }
.crowded td, .crowded thead th { padding: 7px 1px; }
.crowded thead .name { writing-mode: vertical-rl; rotate: 180deg; width: auto; height: max-content; max-height: 12em; text-align: start; }
.heat.packed { border-spacing: 1px; font-size: 11px; }
.heat.packed td { min-width: 21px; padding: 4px 0; border-radius: 3px; }
.packed tbody th { padding: 0 4px 0 0; }
.packed thead th { padding: 4px 0; font-size: 11px; }
.packed .name { max-width: min(13em, 28vw); overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.packed .unit { display: none; }
@media (max-width: 640px) {
  main { padding: 20px 10px; }
  header { padding: 0 6px; }
  h1 { font-size: 26px; }
  .lead { font-size: 17px; }
  section { padding: 14px 12px; }
  table, .bars { font-size: 14px; }
  th, td { padding: 6px 4px; }
  thead th { font-size: 12px; }
  .bars { grid-template-columns: fit-content(44%) 1fr auto; column-gap: 10px; }
  .bars + .scroll .name { max-width: 27vw; }
  .bars + .scroll small { min-width: 6.5ch; white-space: normal; }
  .tiles { column-gap: 22px; }
  .tiles dd { font-size: 18px; }
  .heat { font-size: 13px; }
  .heat td { padding: 8px 1px; }
  .heat thead .name { max-width: 24vw; }
  .heat thead:has(th:nth-child(4)) .name { writing-mode: vertical-rl; rotate: 180deg; width: auto; height: max-content; max-height: 9em; text-align: start; }
  .sweep tbody th { min-width: 6em; }
  .sweep td { padding: 6px 3px; }
  .sweep small { font-size: 11px; }
  .wide { display: none; }
  .narrow { display: block; }
}
`;

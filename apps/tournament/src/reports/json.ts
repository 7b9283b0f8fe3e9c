import { send, type StartWriter } from './subject.ts';

/** The rows come first, one a line, since the rest of the summary is known only after them. */
export const startJson: StartWriter = (output, { json: { key, itemOf } }) => {
  let written = 0;
  output.write(`{\n  ${JSON.stringify(key)}: [`);
  return {
    add: (rows) =>
      send(
        output,
        rows.map((row) => `${written++ > 0 ? ',' : ''}\n    ${JSON.stringify(itemOf(row))}`).join(''),
      ),
    finish: (summary) => {
      const fields = JSON.stringify({ ...summary, [key]: undefined }, undefined, 2);
      output.end(`\n  ],${fields.slice(1)}\n`);
    },
  };
};

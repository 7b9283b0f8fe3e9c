// node bot.mjs FOLDER SLIP. Takes the first choice, notes each line that it reads in FOLDER/PID.jsonl,
// and makes its slip in the second decision of its process.
import { spawn } from 'node:child_process';
import { appendFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const [folder, slip] = process.argv.slice(2);
const notes = (pid) => join(folder, `${pid}.jsonl`);
const say = (reply) => console.log(JSON.stringify(reply));
const hang = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);

function pour(descriptor, text, times = Infinity) {
  for (let time = 0; time < times; time++) {
    try {
      writeSync(descriptor, text);
    } catch {
      time--;
    }
  }
}

function breed() {
  const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], { stdio: 'inherit' });
  child.unref();
  writeFileSync(notes(child.pid), '');
}

const SLIPS = {
  crash: () => {
    throw new RangeError('out of ideas');
  },
  hang,
  late: ({ id }) => setTimeout(() => say({ id, choice: 0 }), 60_000),
  unended: ({ id }) => process.stdout.write(JSON.stringify({ id, choice: 0 })),
  rubbish: () => console.log('thinking \x1b[2J'),
  'flood-line': () => pour(1, 'x'.repeat(65536)),
  'flood-lines': () => pour(1, 'y\n'.repeat(32768)),
  'flood-blanks': () => pour(1, '\n'.repeat(65536)),
  'flood-log': () => {
    pour(2, 'z'.repeat(65536), 4096);
    process.exit(3);
  },
  'wrong-id': ({ id }) => say({ id: id + 1000, choice: 0 }),
  'no-choice': ({ id }) => say({ id, choice: -1 }),
  illegal: ({ id }) => say({ id, action: { keep: [2], then: 'roll' } }),
  'breed-and-crash': () => {
    breed();
    process.exit(1);
  },
  'breed-and-hang': () => {
    breed();
    writeFileSync(join(folder, 'hanging'), '');
    hang();
  },
  'breed-and-play': ({ id }) => {
    breed();
    say({ id, choice: 0 });
  },
  'long-reply': ({ id }) => say({ id, choice: 0, note: 'x'.repeat(1024 * 1024 - 50) }),
};

let decisions = 0;
writeFileSync(notes(process.pid), '');
createInterface({ input: process.stdin }).on('line', (line) => {
  appendFileSync(notes(process.pid), `${line}\n`);
  const message = JSON.parse(line);
  if (message.type !== 'decide') return;
  console.error(`asked ${message.id}`);
  if (++decisions === 2 && slip) SLIPS[slip](message);
  else say({ id: message.id, choice: 0 });
});

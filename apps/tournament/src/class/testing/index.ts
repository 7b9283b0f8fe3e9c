// A made-up class of 30, as Canvas and Moodle hand it out. Its bots play any game.
import { zipOf } from '@parlor/platform/testing/files';

const pythonLoop = (choose) => `
for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "decide":
        print(json.dumps({"id": message["id"], "choice": ${choose}}), flush=True)
`;

/** Takes the most points, except in every `lapse`th step. */
const chooser = (lapse) => `def choose(message):
    choices = message["choices"]
    if message["id"] % ${lapse} == 0:
        return message["id"] // ${lapse} % len(choices)
    return max(range(len(choices)), key=lambda i: choices[i].get("points", 0) + 5 * choices[i].get("again", 0))
`;

const python = (lapse, before = '') =>
  `import json, sys\n${before}\n${chooser(lapse)}${pythonLoop('choose(message)')}`;
const importing = (module) =>
  `import json, sys\nfrom ${module} import choose\n${pythonLoop('choose(message)')}`;

export const javascript = (
  step,
  load = "require('node:readline')",
) => `${load}.createInterface(process.stdin).on('line', (line) => {
  const { type, id, choices } = JSON.parse(line);
  if (type === 'decide') console.log(JSON.stringify({ id, choice: (${step}) % choices.length }));
});`;

export const C_MAIN = String.raw`#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "pick.h"
static char line[1 << 20];
int main(void) {
  while (fgets(line, sizeof line, stdin)) {
    if (!strstr(line, "\"decide\"")) continue;
    int id = atoi(strstr(line, "\"id\":") + 5), count = 0;
    for (char *at = strstr(line, "\"choices\""); (at = strstr(at + 1, "\"action\":")); ) count++;
    printf("{\"id\":%d,\"choice\":%d}\n", id, pick(id, count));
    fflush(stdout);
  }
}
`;
const C_HEADER = 'int pick(int id, int count);\n';
const C_PICK =
  '#include <math.h>\n#include "pick.h"\nint pick(int id, int count) { int new = sqrt(id); return new % count; }\n';
const CPP_PICK =
  '#include <vector>\n#include "pick.h"\nint pick(int, int count) { return std::vector<int>(count).size() - 1; }\n';

export const java = (head, choice) => String.raw`${head}
public class Bot {
  public static void main(String[] args) {
    java.util.Scanner input = new java.util.Scanner(System.in);
    while (input.hasNextLine()) {
      String line = input.nextLine();
      if (!line.contains("\"decide\"")) continue;
      int id = Integer.parseInt(line.split("\"id\":")[1].split(",")[0]);
      int count = line.substring(line.indexOf("\"choices\"")).split("\"action\":").length - 1;
      System.out.println("{\"id\":" + id + ",\"choice\":" + (${choice}) + "}");
    }
  }
}
`;

const PDF = '%PDF-1.4\n';
const FROM_A_MAC = { '__MACOSX/bot/._bot.py': '\0\x05\x16\x07', 'bot/.DS_Store': '\0' };

/** Each has a name, the uploads in their order, and the program that is to be found or a part of the reason. */
export async function madeUpClass() {
  const hanging = 'def wait():\n    while True:\n        pass\n';
  return [
    ['Ada Example', { 'bot.py': python(9) }, 'bot.py'],
    ['Bo Tardy', { 'bot.py': python(4), 'report.pdf': PDF }, 'bot.py', { late: true }],
    [
      'Cleo Second',
      { 'bot-2.py': importing('helper'), 'helper-1.py': chooser(12) },
      'bot.py',
      { late: true },
    ],
    ['Dev Twice', { 'bot.py': 'this is the broken draft', 'bot (1).py': python(3) }, 'bot.py'],
    ['Eli Capitals', { 'BOT.PY': python(5).replaceAll('\n', '\r\n') }, 'BOT.py'],
    [
      'Fay Weights',
      { 'bot.py': python('LAPSE', 'LAPSE = json.load(open("weights.json"))'), 'weights-1.json': '20' },
      'bot.py',
    ],
    [
      'Gus Mac',
      {
        'bot.zip': await zipOf({
          ...FROM_A_MAC,
          'bot/bot.py': importing('hjälp'),
          'bot/hja\u0308lp.py': chooser(6),
          'bot/README.md': '# Mine',
        }),
      },
      'bot/bot.py',
    ],
    [
      'Hana Project',
      {
        'project.zip': await zipOf({
          'project/setup.py': 'from setuptools import setup',
          'project/src/player.py': python('LAPSE', 'LAPSE = int(open("data/lapse.txt").read())'),
          'project/src/__pycache__/player.cpython-39.pyc': '\0',
          'project/tests/test_player.py': 'from src import player',
          'project/data/lapse.txt': '15',
          'project/venv/pyvenv.cfg': '',
          'project/venv/bin/python': ['/usr/bin/python3', { unixMode: 0o120777 }],
          'project/notes.ipynb': '{}',
        }),
      },
      'project/src/player.py',
    ],
    [
      'Ivo Nested',
      { 'all.ZIP': await zipOf({ 'report.pdf': PDF, 'code.zip': await zipOf({ 'main.py': python(7) }) }) },
      'main.py',
    ],
    ['Jo Kit', { 'bot.py': python(8, 'from parlor import Match') }, 'bot.py'],
    [
      'Kim Node',
      {
        'bot.zip': await zipOf({
          'index.js': javascript('id', "require('lines')"),
          'node_modules/lines/index.js': "module.exports = require('node:readline');",
          'package.json': '{}',
        }),
      },
      'index.js',
    ],
    [
      'Lou Types',
      {
        'bot.ts': `import * as readline from 'readline';\nimport { Step } from './step';\nconst step: number = Step.Wide;\n${javascript('id * step', 'readline')}`,
        'step.ts': 'export enum Step { Wide = 7 }',
      },
      'bot.ts',
    ],
    ['Max Plain', { 'main.c': C_MAIN, 'pick-1.c': C_PICK, 'pick.h': C_HEADER }, 'main.c'],
    [
      'Nia Plus',
      {
        'bot.zip': await zipOf({
          Makefile: 'all:',
          'bot.exe': Buffer.from('MZ\x90\0', 'latin1'),
          'src/main.cpp': C_MAIN,
          'src/pick.cpp': CPP_PICK,
          'include/pick.h': C_HEADER,
          'tests/test_pick.cpp': '#include <gtest/gtest.h>',
        }),
      },
      'src/main.cpp',
    ],
    ['Oz Bean', { 'Bot-3.java': java('', 'id % count') }, 'Bot.java'],
    [
      'Pia Package',
      {
        'maven.zip': await zipOf({
          'pom.xml': '<project/>',
          'src/main/java/edu/ai/Bot.java': java(
            'package edu.ai;\nimport edu.ai.rules.Pick;',
            'Pick.of(count)',
          ),
          'src/main/java/edu/ai/rules/Pick.java':
            'package edu.ai.rules;\npublic class Pick { public static int of(int count) { return count / 2; } }',
          'src/test/java/edu/ai/BotTest.java': 'package edu.ai;\nimport org.junit.Test;\nclass BotTest {}',
        }),
      },
      'src/main/java/edu/ai/Bot.java',
    ],
    ['Sam Namesake', { 'bot.py': python(2) }, 'bot.py'],
    ['Sam Namesake', { 'bot.py.txt': python(10) }, 'bot.py'],
    ['Zoe\u0308 Åström-Nguyễn', { 'min bot.py': python(11) }, 'min bot.py'],
    ['María de los Ángeles Fernández de Córdoba y Villavicencio', { 'bot.py': python(14) }, 'bot.py'],
    ['Tom Twin', { 'bot.py': python(13) }, 'bot.py'],
    [
      'Una Twin',
      { 'mine.zip': await zipOf({ 'agent.py': python(13).replaceAll('\n', '\r\n') }) },
      'agent.py',
    ],
    [
      'Val Sometimes',
      {
        'bot.py': python(16, hanging).replace(
          '    if message["type"] ==',
          '    if message["type"] == "start" and message["seat"] == 1:\n        late = True\n    if globals().get("late") and message.get("id", 0) > 20:\n        wait()\n    if message["type"] ==',
        ),
      },
      'bot.py',
    ],
    [
      'Wes Endless',
      {
        'bot.py': python(17, hanging).replace(
          '    choices =',
          '    if message["id"] > 4:\n        wait()\n    choices =',
        ),
      },
      /no answer within the time limit/,
    ],
    [
      'Xia Semicolon',
      { 'bot.cpp': 'int main() {\n  int xia_semicolon = 1\n}\n' },
      /does not compile: bot\.cpp:\d+:\d+: error/,
    ],
    ['Yan Crash', { 'yan_crash.py': 'import yan_crash_tools' }, /ModuleNotFoundError/],
    ['Abe Rar', { 'bot.rar': 'Rar!\x1a\x07\0' }, /no zip/],
    ['Bea Notebook', { 'bot.ipynb': '{}', 'report.pdf': PDF }, /notebook/],
    ['Cal Damaged', { 'bot.zip': (await zipOf({ 'bot.py': python(18) })).subarray(0, 99) }, /damaged/],
    ['Dot Text', {}, /no program: it holds only \w+\.html/],
  ].map(([name, uploads, expected, { late = false } = {}], index) => ({
    name,
    uploads,
    expected,
    late,
    id: String(104_200 + 7 * index),
  }));
}

/** The files of a download, by their paths. One who has uploaded nothing has typed a text. */
export function canvasFiles(students) {
  let number = 8_812_300;
  return Object.fromEntries(
    students.flatMap(({ name, uploads, late, id }) => {
      const [first, ...rest] = name.normalize('NFC').toLowerCase().split(' ');
      const prefix = `${[...rest, first].join('').replace(/\P{L}/gu, '')}${late ? '_LATE' : ''}_${id}`;
      const files = Object.entries(uploads).map(([file, content]) => [
        `${prefix}_${number++}_${file}`,
        content,
      ]);
      return files.length > 0 ? files : [[`${prefix}_text.html`, '<p>Sorry!</p>']];
    }),
  );
}

export const moodleFiles = (students) =>
  Object.fromEntries(
    students.flatMap(({ name, uploads, id }, index) => [
      ...Object.entries(uploads).map(([file, content]) => [
        `${name}_${id}_assignsubmission_file${index % 2 ? '_' : ''}/${file}`,
        content,
      ]),
      ...(index % 4 === 1
        ? [[`${name}_${id}_assignsubmission_onlinetext/onlinetext.html`, '<p>Here it is.</p>']]
        : []),
    ]),
  );

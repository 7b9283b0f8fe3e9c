import { Console } from 'node:console';
import { runInThisContext } from 'node:vm';
import { type AnyNode, parse, type Program } from 'acorn';
import type { GameCode } from './game-file.ts';
import { AuthorMistake, BrokenRule, lineIn, type Member, type Origin, thrownInWords } from './mistake.ts';
import { isObject } from './values.ts';
import { endsWithin, onLoop, startCall } from './watchdog.ts';

const LOADING_SECONDS = 2;
const EXPORTED = '$parlorGame';
const LOOP = /^(While|DoWhile|For|ForIn|ForOf)Statement$/;

function outsideLuck(name: string): () => never {
  return () => {
    throw new BrokenRule(
      `takes luck from outside chance, with ${name}, so no game could be replayed. Use chance.die, pick or shuffle.`,
    );
  };
}

/**
 * The globals that a game file gets in place of the usual ones. They are no sandbox: they tell an author at
 * once, and on which line, what would keep his games from repeating.
 */
const GLOBALS = {
  $parlorLoop: onLoop,
  // Standard output may be a command's JSON.
  console: new Console(process.stderr),
  Math: Object.defineProperties(
    {},
    { ...Object.getOwnPropertyDescriptors(Math), random: { value: outsideLuck('Math.random') } },
  ),
  Date: new Proxy(Date, {
    apply: outsideLuck('the clock'),
    construct: (target, parts): object => {
      const date: unknown = parts.length > 0 && Reflect.construct(target, parts);
      return isObject(date) ? date : outsideLuck('the clock')();
    },
    get: (target, key): unknown => (key === 'now' ? outsideLuck('the clock') : Reflect.get(target, key)),
  }),
  performance: { now: outsideLuck('the clock') },
  crypto: { getRandomValues: outsideLuck('crypto'), randomUUID: outsideLuck('crypto') },
};

function parsed({ path, text }: GameCode): Program {
  try {
    return parse(text, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const [, what = error.message, line] = /^(.*) \((\d+):\d+\)$/s.exec(error.message) ?? [];
    throw new AuthorMistake(path, Number(line) || undefined, `This is not JavaScript: ${what}.`);
  }
}

function nameOf(node: AnyNode): unknown {
  if (node.type === 'Identifier') return node.name;
  return node.type === 'Literal' ? String(node.value) : undefined;
}

/** What a name at the top of the file stands for. Any other node is returned as it is. */
function resolved(node: AnyNode, { body }: Program): AnyNode {
  if (node.type !== 'Identifier') return node;
  for (const statement of body) {
    const inner = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
    if (inner?.type === 'FunctionDeclaration' && inner.id.name === node.name) return inner;
    if (inner?.type !== 'VariableDeclaration') continue;
    const value = inner.declarations.find(({ id }) => nameOf(id) === node.name)?.init;
    if (value) return value;
  }
  return node;
}

/** The line of a member or, if it is not written out, of the nearest thing that holds it. */
function lineOf(node: AnyNode, [key, ...rest]: Member, program: Program): number | undefined {
  const value = resolved(node, program);
  const properties = value.type === 'ObjectExpression' ? value.properties : [];
  const property = properties.findLast((own) => own.type === 'Property' && nameOf(own.key) === key);
  return property?.type === 'Property' ? lineOf(property.value, rest, program) : value.loc?.start.line;
}

/** Text that takes the place of a stretch of the file. */
type Edit = readonly [from: number, to: number, text: string];

/** Makes each loop under the node tell the watchdog as it goes round. */
function watchLoops(node: unknown, edits: Edit[]): void {
  if (!isObject(node)) return;
  if (LOOP.test(String(node.type)) && isObject(node.body)) {
    const [start, end] = [Number(node.body.start), Number(node.body.end)];
    edits.push([start, start, '{ $parlorLoop(); '], [end, end, '}']);
  }
  for (const child of Object.values(node)) watchLoops(child, edits);
}

/** The module as the body of a function, with every line where it was, and the node that it exports. */
function asFunctionBody({ path, text }: GameCode, program: Program): { body: string; exported: AnyNode } {
  const edits: Edit[] = text.startsWith('#!') ? [[0, 2, '//']] : [];
  let ending = '';
  let exported: AnyNode | undefined;
  const replace = (from: number, to: number, by: string): void =>
    void edits.push([from, to, by + text.slice(from, to).replace(/[^\n]/g, '')]);
  watchLoops(program, edits);
  for (const node of program.body) {
    if ('source' in node && node.source) {
      const advice = 'A game file has no import. Copy what it needs into the file.';
      throw new AuthorMistake(path, node.loc?.start.line, advice);
    } else if (node.type === 'ExportDefaultDeclaration') {
      exported = node.declaration;
      const keywords = /^export\s+default/.exec(text.slice(node.start))?.[0] ?? '';
      replace(node.start, node.start + keywords.length, `const ${EXPORTED} =`);
    } else if (node.type === 'ExportNamedDeclaration') {
      replace(node.start, node.declaration?.start ?? node.end, ';');
      const local = node.specifiers.find((own) => nameOf(own.exported) === 'default')?.local;
      if (local?.type === 'Identifier') [exported, ending] = [local, `const ${EXPORTED} = ${local.name};`];
    }
  }
  if (exported === undefined) {
    const line = text.split('\n').findIndex((own) => own.includes('module.exports')) + 1;
    throw new AuthorMistake(path, line || 1, 'It exports no game. Write: export default { name: … }');
  }
  edits.sort(([one], [other]) => one - other);
  const parts = edits.map(
    ([from, , by], index) => text.slice(index > 0 ? edits[index - 1][1] : 0, from) + by,
  );
  return {
    body: `${parts.join('')}${text.slice(edits.at(-1)?.[1])}\n;${ending} return ${EXPORTED};`,
    exported,
  };
}

/**
 * Runs a game file's text, and gives its default export. Node's `import` would read the file again, go by the
 * package.json of its folder, give no line for a syntax error, and wait for ever on an endless loop.
 */
export function evaluate(code: GameCode): { exported: unknown; origin: Origin } {
  const { path } = code;
  const program = parsed(code);
  const { body, exported: node } = asFunctionBody(code, program);
  const source = `({ ${Object.keys(GLOBALS).join()} }) => (function () { 'use strict'; ${body} })()`;
  let exported: unknown;
  const load = (): void => {
    try {
      const run: unknown = runInThisContext(source, { filename: path });
      startCall(LOADING_SECONDS);
      if (typeof run === 'function') exported = Reflect.apply(run, undefined, [GLOBALS]);
    } catch (error) {
      throw new AuthorMistake(path, lineIn(error, path), `As it loaded, it ${thrownInWords(error)}`, error);
    }
  };
  if (!endsWithin(2 * LOADING_SECONDS, load))
    throw new AuthorMistake(path, undefined, `It did not load within ${2 * LOADING_SECONDS} seconds.`);
  return { exported, origin: { path, lineOf: (member) => lineOf(node, member, program) } };
}

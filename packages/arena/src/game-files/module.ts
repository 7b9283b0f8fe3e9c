import { Console } from 'node:console';
import { runInThisContext, Script } from 'node:vm';
import { type AnyNode, parse, type Program } from 'acorn';
import type { GameCode } from './game-file.ts';
import { AuthorMistake, BrokenRule, lineIn, type Member, type Origin, thrownInWords } from './mistake.ts';
import { isObject } from './values.ts';

const LOADING_SECONDS = 3;
const EXPORTED = '$parlorGame';

export const timedOut = (error: unknown): boolean =>
  isObject(error) && error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';

const CALL = new Script('work()');

/** Runs code that may never return. If its time is up, it throws an error for which `timedOut` holds. */
export function withinTime(seconds: number, work: () => void): void {
  CALL.runInNewContext({ work }, { timeout: seconds * 1000, displayErrors: false });
}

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
  // Standard output may be a command's JSON.
  console: new Console(process.stderr),
  Math: Object.defineProperties(
    {},
    { ...Object.getOwnPropertyDescriptors(Math), random: { value: outsideLuck('Math.random') } },
  ),
  Date: new Proxy(Date, {
    apply: outsideLuck('the clock'),
    construct: (target, parts): object =>
      parts.length > 0 ? Object(Reflect.construct(target, parts)) : outsideLuck('the clock')(),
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

/** The module as the body of a function, with every line where it was, and the node that it exports. */
function asFunctionBody({ path, text }: GameCode, program: Program): { body: string; exported: AnyNode } {
  let [body, ending] = [text.replace(/^#!/, '//'), ''];
  let exported: AnyNode | undefined;
  const replace = (from: number, to: number, by: string): void => {
    body = body.slice(0, from) + by + text.slice(from, to).replace(/[^\n]/g, '') + body.slice(to);
  };
  for (const node of program.body.toReversed()) {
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
  return { body: `${body}\n;${ending} return ${EXPORTED};`, exported };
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
  try {
    const run: unknown = runInThisContext(source, { filename: path });
    if (typeof run === 'function')
      withinTime(LOADING_SECONDS, () => (exported = Reflect.apply(run, undefined, [GLOBALS])));
  } catch (error) {
    if (timedOut(error))
      throw new AuthorMistake(
        path,
        undefined,
        `It did not load within ${LOADING_SECONDS} seconds. Does a loop outside its functions never end?`,
      );
    throw new AuthorMistake(path, lineIn(error, path), `As it loaded, it ${thrownInWords(error)}`, error);
  }
  return { exported, origin: { path, lineOf: (member) => lineOf(node, member, program) } };
}

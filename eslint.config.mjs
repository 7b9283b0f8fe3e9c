import { existsSync, readdirSync } from 'node:fs';
import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/testing/**'];
const FOUNDATION = ['core', 'platform'];
const LIBRARIES = [...FOUNDATION, 'ai', 'observers', 'persistence'];

/** What each part may import. Imports point down only. */
const LAYERS = {
  'packages/core': [],
  'packages/platform': [],
  'packages/ai': FOUNDATION,
  'packages/boards': ['core', 'observers'],
  'packages/observers': FOUNDATION,
  'packages/persistence': FOUNDATION,
  'packages/arena': LIBRARIES,
  'packages/library': [...FOUNDATION, 'ai', 'arena'],
  'packages/table': [...LIBRARIES, 'arena'],
  'apps/tui': [...LIBRARIES, 'arena', 'boards', 'table'],
  'apps/web': ['core', 'boards', 'observers', 'table'],
  'apps/server': [...LIBRARIES, 'arena', 'boards', 'table'],
  'apps/tournament': [...LIBRARIES, 'arena', 'boards'],
  'apps/cli': [...LIBRARIES, 'arena', 'tui', 'tournament', 'table', 'server'],
  examples: [...LIBRARIES, 'arena'],
};

/** Parts that run in a browser. */
const WITHOUT_NODE = ['packages/core', 'packages/boards', 'packages/observers', 'apps/web'];

/** Libraries that one part alone may know. */
const OWNED = {
  'apps/tui': '^(ink|@inkjs)($|/)',
  'apps/web': '^react-dom($|/)',
  'packages/persistence': '^@photostructure/sqlite($|/)',
};

const layerRules = Object.entries(LAYERS).map(([folder, allowed]) => ({
  files: [`${folder}/src/**`],
  ignores: TESTS,
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^@parlor/(?!(${allowed.join('|')})($|/))`,
            message: `${folder} may import only: ${allowed.join(', ') || 'nothing of Parlor'}.`,
          },
          { regex: '(^|/)\\.\\./.*src/', message: 'Enter a package through its exports.' },
          { regex: '/testing($|/)', message: 'Test helpers are for tests.' },
          ...Object.entries(OWNED)
            .filter(([owner]) => owner !== folder)
            .map(([owner, regex]) => ({ regex, message: `Only ${owner} knows this library.` })),
          ...(['apps/tui', 'apps/web', 'packages/boards'].includes(folder)
            ? []
            : [{ regex: '^react($|/)', message: 'Only screens know React.' }]),
          ...(WITHOUT_NODE.includes(folder)
            ? [{ regex: '^(node:|@parlor/(platform|table/live))', message: `${folder} runs in a browser.` }]
            : []),
        ],
      },
    ],
  },
}));

const ZOD_CORE = {
  selector: 'MemberExpression[object.name="z"][property.name="core"]',
  message: "As a value, z.core bundles every locale. Import from 'zod/v4/core'.",
};

const RULES_FOLDER = `${import.meta.dirname}/packages/core/src`;
const GAMES = readdirSync(RULES_FOLDER).filter((name) => existsSync(`${RULES_FOLDER}/${name}/game.ts`));

/** Only these may import a game from outside the folders that bear its name. */
const REGISTRIES = [
  'apps/server/src/app.ts',
  'packages/arena/src/catalogue.ts',
  'packages/{arena,library}/src/games/*.ts',
  'apps/tui/src/boards.ts',
  'apps/web/src/{boards.ts,lobby/art.tsx}',
  'apps/tournament/src/simulation/subject.ts',
  'apps/cli/src/{program,worker}.ts',
];

/** By syntax, since `no-restricted-imports` overlooks `import()`. */
const keepingOut = (games, folder) => ({
  files: [`{apps,packages}/*/src/${folder}/*.{ts,tsx}`],
  ignores: [...TESTS, ...REGISTRIES],
  rules: {
    'no-restricted-syntax': [
      'error',
      ZOD_CORE,
      {
        selector: `[source.value=/\\x2f(${games.join('|')})($|\\x2f)/]`,
        message: "Only a game's own folders and the registries may import it.",
      },
    ],
  },
});

const gameRules = [
  keepingOut(GAMES, '**'),
  ...GAMES.map((game) =>
    keepingOut(
      GAMES.filter((other) => other !== game),
      `**/${game}/**`,
    ),
  ),
];

export default defineConfig(
  { ignores: ['**/dist', '**/build', '**/fixtures'] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', 'max-lines': ['error', { max: 350, skipBlankLines: true }] },
  },
  // Generated, from all the games' schemas.
  { files: ['packages/library/src/game-types.ts'], rules: { 'max-lines': 'off' } },
  { files: ['**/*.{ts,tsx}'], extends: [tseslint.configs.strict] },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeCheckedOnly],
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.json', 'apps/web/tsconfig.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      'no-restricted-syntax': ['error', ZOD_CORE],
      // A game's members are declared as methods, and none uses `this`.
      '@typescript-eslint/unbound-method': 'off',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['apps/{tui,web}/src/**', 'packages/boards/src/hooks/**'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  ...layerRules,
  ...gameRules,
  {
    files: ['packages/core/src/**', 'packages/ai/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'setInterval'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Luck is handed in.' },
      ],
    },
  },
);

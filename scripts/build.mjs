import { bundle } from './bundle.mjs';

await bundle('dist', { parlor: 'apps/cli/src/main.ts', worker: 'apps/cli/src/worker.ts' });
await bundle('build/examples', ['examples/src/*.ts']);

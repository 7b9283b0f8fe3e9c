import { bundle } from './bundle.mjs';
import { bundleWeb } from './bundle-web.mjs';

await bundle('dist', { parlor: 'apps/cli/src/main.ts', worker: 'apps/cli/src/worker.ts' });
await bundleWeb('dist/web');
await bundle('build/examples', ['examples/src/*.ts']);

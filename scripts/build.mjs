import { bundle } from './bundle.mjs';
import { bundleLibrary } from './bundle-library.mjs';
import { bundleReplayFile, bundleWeb } from './bundle-web.mjs';
import { writeLicences } from './licences.mjs';

await bundle('dist', { parlor: 'apps/cli/src/main.ts', worker: 'apps/cli/src/worker.ts' });
await bundleLibrary('dist/library');
await bundleWeb('dist/web');
await bundleReplayFile('dist/replay');
await writeLicences('dist/THIRD-PARTY-LICENCES.txt');
await bundle('build/examples', ['examples/src/*.ts']);

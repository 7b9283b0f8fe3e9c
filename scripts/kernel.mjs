// Solver kernels are AssemblyScript files (`*.as`). The bundler and the test runner both import them through this.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';

export const KERNEL_FILE = /\.as$/;

const CACHE = fileURLToPath(new URL('../node_modules/.cache/kernels/', import.meta.url));

/** A kernel has no runtime and no data of its own: it works on a shared memory that its caller lays out. */
const OPTIONS = {
  optimizeLevel: 3,
  runtime: 'stub',
  noAssert: true,
  enable: ['simd', 'threads'],
  importMemory: true,
  sharedMemory: true,
  noExportMemory: true,
  initialMemory: 1,
  maximumMemory: 16_384,
};

/**
 * @param {string} file
 * @returns {Promise<string>} A JavaScript module whose default export is the kernel's WebAssembly bytes.
 */
export async function kernelModule(file) {
  const source = await readFile(file, 'utf8');
  const cached =
    CACHE +
    createHash('sha256')
      .update(JSON.stringify([source, OPTIONS]))
      .digest('hex');
  if (!existsSync(cached)) {
    const { default: asc } = await import('assemblyscript/asc');
    const { error, stderr, binary } = await asc.compileString(source, OPTIONS);
    if (error || !binary) throw new Error(`${file} does not compile:\n${stderr}`);
    await mkdir(CACHE, { recursive: true });
    await writeFile(`${cached}.${process.pid}`, binary);
    await rename(`${cached}.${process.pid}`, cached);
  }
  return `export default Buffer.from('${await readFile(cached, 'base64')}', 'base64');`;
}

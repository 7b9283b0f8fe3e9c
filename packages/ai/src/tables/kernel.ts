const PAGE_BYTES = 65_536;

/** Zeroed memory that every thread's kernel can work on. At most 1 GB. */
export function kernelMemory(bytes: number): WebAssembly.Memory {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
}

/** The exports of a kernel, imported from its `.as` file, on this thread. */
export function startKernel<Exports>(code: Uint8Array, memory: WebAssembly.Memory): Exports {
  return new WebAssembly.Instance<Exports>(new WebAssembly.Module(code), { env: { memory } }).exports;
}

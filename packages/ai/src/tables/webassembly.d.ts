/** An AssemblyScript kernel, which the bundler and the test runner both compile to WebAssembly. */
declare module '*.as' {
  const code: Uint8Array;
  export default code;
}

/** The little of WebAssembly that Parlor uses. TypeScript declares it only together with a browser's globals. */
declare namespace WebAssembly {
  class Memory {
    constructor(pages: { initial: number; maximum: number; shared: true });
    readonly buffer: SharedArrayBuffer;
  }
  class Module {
    constructor(code: Uint8Array);
    private readonly compiled: never;
  }
  class Instance<Exports> {
    constructor(module: Module, imports: { env: { memory: Memory } });
    readonly exports: Exports;
  }
}

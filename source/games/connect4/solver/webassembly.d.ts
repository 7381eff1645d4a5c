// TypeScript declares WebAssembly only along with the whole DOM. This is the part of it that the solver uses.
declare namespace WebAssembly {
  class Module {}

  class Memory {
    constructor(pages: {initial: number; maximum: number; shared: true});
    readonly buffer: SharedArrayBuffer;
  }

  class Instance {
    constructor(program: Module, imports: object);
    readonly exports: unknown;
  }

  function compile(code: Uint8Array): Promise<Module>;
}

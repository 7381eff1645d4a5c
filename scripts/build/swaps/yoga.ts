// Yoga's own entry awaits its WebAssembly at the top level, which CommonJS cannot do. This one loads it at once.
// @ts-expect-error Emscripten's output has no types.
import loadYoga, {base64} from '../../../node_modules/yoga-layout/dist/binaries/yoga-wasm-base64-esm.js';
import wrapAssembly from '../../../node_modules/yoga-layout/dist/src/wrapAssembly.js';

declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => object;
};

const emscripten = {
  instantiateWasm(imports: object, ready: (instance: object) => void): void {
    ready(new WebAssembly.Instance(new WebAssembly.Module(Buffer.from(base64, 'base64')), imports));
  },
};
loadYoga(emscripten);

export default wrapAssembly(emscripten);

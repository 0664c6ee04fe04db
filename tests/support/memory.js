/** Records every wasm instance's memory in `globalThis.memories`. It runs in Node and, as text, in pages. */
export function watchMemory() {
  globalThis.memories = [];
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      globalThis.memories.push(this.exports.memory);
    }
  };
}

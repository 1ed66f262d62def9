// The core as Emscripten builds it, from bridge.cpp.
declare module "@wasm/core.js" {
  type Door = (request: string, bytes: Uint8Array) => string;
  export default function load(module: object): Promise<{ call: Door; command: Door }>;
}

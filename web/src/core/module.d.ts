// The core as Emscripten builds it, from web/core/bridge.cpp.
declare module "@wasm/core.js" {
  export default function load(
    module: object,
  ): Promise<{ call(request: string, bytes: Uint8Array): string }>;
}

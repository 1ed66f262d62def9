// The core as Emscripten builds it, from web/core/bridge.cpp.
declare module "ninefold-core" {
  export default function load(
    codecs: object,
  ): Promise<{ call(request: string, bytes: Uint8Array): string }>;
}

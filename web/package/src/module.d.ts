// The core as Emscripten builds it, from bridge.cpp.
declare module "@wasm/core.js" {
  /** src/commands/frame/session.hpp has the protocol. */
  export interface Session {
    open(request: string): string;
    feed(texts: string, bytes: Uint8Array): string;
    take(): number;
    work(ticket: number): void;
    collect(ticket: number): string;
    finish(): string;
    delete(): void;
  }
  export default function load(module: object): Promise<{
    call(request: string, bytes: Uint8Array): string;
    Session: new () => Session;
  }>;
}

declare module "@wasm/core.wasm" {
  const bytes: Uint8Array;
  export default bytes;
}

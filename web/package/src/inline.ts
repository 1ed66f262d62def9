// The entry for a bundler's development server. Vite's moves the module and not the file beside it,
// so this one has the core within itself.
import wasm from "@wasm/core.wasm";
import { instantiate, type LoadOptions, type Ninefold } from "./core";

export * from "./core";

export function load(options?: LoadOptions): Promise<Ninefold> {
  return instantiate(wasm, options);
}

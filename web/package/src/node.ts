// The entry for Node.js, whose `fetch` takes no files.
import { readFile } from "node:fs/promises";
import { instantiate, type LoadOptions, type Ninefold } from "./core";

export * from "./core";

export async function load(options?: LoadOptions): Promise<Ninefold> {
  return instantiate(await readFile(new URL("./core.wasm", import.meta.url)), options);
}

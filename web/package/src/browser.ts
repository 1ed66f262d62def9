// The entry for browsers and their bundlers.
import { instantiate, type LoadOptions, type Ninefold, NinefoldError } from "./core";

export * from "./core";

export async function load(options?: LoadOptions): Promise<Ninefold> {
  const response = await fetch(new URL("./core.wasm", import.meta.url));
  if (!response.ok)
    throw new NinefoldError(`${response.url} answered ${response.status}`, "wrong call");
  return instantiate(await response.arrayBuffer(), options);
}

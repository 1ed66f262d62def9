// The one wrapper of the core. Its methods are those of the table of commands.
import loadModule from "@wasm/core.js";
import { callFunction, type Host } from "./call";
import * as codecs from "./codecs";
import { type Commands, FUNCTIONS } from "./commands";
import type { LoadOptions } from "./options";

export { NinefoldError } from "./error";
export type * from "./commands";
export type * from "./options";
export type {
  Candidates,
  Comparison,
  Count,
  Deduction,
  Diagnosis,
  Explanation,
  Grade,
  GradedMove,
  Highlights,
  Mend,
  Position,
  Rating,
  Refutation,
  Rule,
  SavedGame,
  Step,
  Technique,
  Verification,
} from "./schema";

/** A call returns when its work is done, so a page should make long ones in a worker. */
export interface Ninefold extends Commands {
  /** @internal The page's own requests: `Calls` in the schema. */
  call(request: object, bytes?: Uint8Array): unknown;
}

/** For a caller that brings the bytes of ninefold/core.wasm. `load` finds them by itself. */
export async function instantiate(
  wasm: Uint8Array | ArrayBuffer,
  { onWarning = (warning) => console.warn(`ninefold: ${warning}`) }: LoadOptions = {},
): Promise<Ninefold> {
  const core = await loadModule({ wasmBinary: wasm, ...codecs });
  const host: Host = {
    newSession: () => new core.Session(),
    onWarning,
    read: (source, options) => commands.read(source, options),
  };
  const commands = Object.fromEntries(
    FUNCTIONS.map((one) => [one.method, (...given: unknown[]) => callFunction(host, one, given)]),
  ) as unknown as Commands;
  return {
    ...commands,
    call: (request, bytes = new Uint8Array()) =>
      JSON.parse(core.call(JSON.stringify(request), bytes)) as unknown,
  };
}

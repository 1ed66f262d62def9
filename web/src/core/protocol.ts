// What the page asks of the core, and what it gets back. The build makes schema.ts of docs/schema.json.
import type { Calls } from "../../package/src/schema";

export type * from "../../package/src/schema";

/** The bytes to be read travel beside the JSON. */
export type Request<Name extends keyof Calls> = Name extends "read" | "photo"
  ? Calls[Name]["request"] & { bytes: Uint8Array }
  : Calls[Name]["request"];
export type Result<Name extends keyof Calls> = Calls[Name]["result"];
export type Reply = { result: unknown } | { error: string; broken?: boolean };

import type { Heading } from "./schema";

/** All that the package throws. `status` is "wrong call", or else as the command line prints it. */
export class NinefoldError extends Error {
  override readonly name = "NinefoldError";

  constructor(
    message: string,
    readonly status: Heading["status"] | "wrong call",
  ) {
    super(message);
  }
}

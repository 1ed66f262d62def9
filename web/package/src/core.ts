// The one wrapper of the core. src/json/packages/command.hpp has its protocol.
import loadModule from "@wasm/core.js";
import * as codecs from "./codecs";
import type {
  Entry,
  Limited,
  LoadOptions,
  LogicOptions,
  Names,
  Order,
  Puzzle,
  ReadOptions,
  Seed,
  Timed,
} from "./options";
import type { Diagnosis, Explanation, Heading, Rating, Verification } from "./schema";

export type * from "./options";
export type {
  Deduction,
  Diagnosis,
  Explanation,
  Highlights,
  Mend,
  Position,
  Rating,
  Refutation,
  Rule,
  Step,
  Verification,
} from "./schema";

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

/** A call returns when its work is done, so a page should make long ones in a worker. */
export interface Ninefold {
  /** The solution as a line, proved to be the only one. */
  solve(puzzle: Puzzle, options?: Timed): string;
  count(puzzle: Puzzle, options?: Limited): number;
  solutions(puzzle: Puzzle, options?: Limited): string[];
  /** Whether the puzzle is sound, or what was miscopied. Givens that clash are a finding too. */
  check(puzzle: Puzzle, options?: Limited): Diagnosis;
  /** The player's `mistakes`, the `suspects` if there is no solution, or else the way to a digit. */
  hint(puzzle: Puzzle, options?: LogicOptions & { all?: boolean; grade?: 1 | 2 | 3 }): Explanation;
  /** `shortest` is the seconds to spend looking for fewer and simpler hard steps. */
  explain(puzzle: Puzzle, options?: LogicOptions & { shortest?: number }): Explanation;
  /** Its `status` is "verified" or "rejected". */
  verify(explanation: Explanation | string, options?: Timed): Verification;
  rate(puzzle: Puzzle, options?: Timed & { scales?: Names }): Rating;
  /** The lines that `ninefold generate` gives. The timeout is for them all. */
  generate(count?: number, order?: Order): string[];
  /** The row-minlex form, which all isomorphs share. */
  canonical(puzzle: Puzzle): string;
  shuffle(
    puzzle: Puzzle,
    count?: number,
    options?: { seed?: Seed; keepSymmetry?: boolean },
  ): string[];
  read(text: string | Uint8Array, options?: ReadOptions): Entry[];
  write(puzzles: Puzzle | readonly Puzzle[], format?: string): string;
  svg(puzzle: Puzzle): string;
  /** A step, drawn on the position before it. */
  stepSvg(explanation: Explanation, index: number): string;
  /** @internal The page's own requests: `Calls` in the schema. */
  call(request: object, bytes?: Uint8Array): unknown;
}

type Reply<Result> = { results: Result[]; warnings: string[] } | { error: string; index?: number };
type Made = string | Entry;

const NO_BYTES = new Uint8Array();

const lineOf = (made: Made): string => (typeof made === "string" ? made : made.puzzle);
const seedText = (seed: Seed = Math.floor(Math.random() * 2 ** 53)): string => String(seed);

function bytesOf(text: unknown): Uint8Array {
  if (text instanceof Uint8Array) return text;
  if (typeof text !== "string") throw new NinefoldError("give text or a Uint8Array", "invalid");
  return new TextEncoder().encode(text);
}

function textOf(puzzle: Puzzle): string {
  if (typeof puzzle === "string") return puzzle;
  if (typeof puzzle?.puzzle !== "string")
    throw new NinefoldError("a puzzle is text, or what `read` gave", "invalid");
  return puzzle.game ?? (puzzle.note ? `${puzzle.puzzle} # ${puzzle.note}` : puzzle.puzzle);
}

/** JSON would write NaN as null, which means that the option is left out. */
function checked(key: string, value: unknown): unknown {
  if (Number.isNaN(value)) throw new NinefoldError(`\`${key}\` is not a number`, "wrong call");
  return typeof value === "bigint" ? Number(value) : value === Infinity ? 2 ** 31 - 1 : value;
}

/** A failure throws, unless it has the key `kept`, and so still has something to say. */
function unlessFailed<Result>(result: Result | undefined, kept = ""): Result {
  const { error, status } = result as Heading;
  if (error !== undefined && !(kept in (result as Heading))) throw new NinefoldError(error, status);
  return result as Result;
}

/** For a caller that brings the bytes of ninefold/core.wasm. `load` finds them by itself. */
export async function instantiate(
  wasm: Uint8Array | ArrayBuffer,
  { onWarning = (warning) => console.warn(`ninefold: ${warning}`) }: LoadOptions = {},
): Promise<Ninefold> {
  const core = await loadModule({ wasmBinary: wasm, ...codecs });

  function ask<Result>(
    command: string,
    options: object,
    puzzles: readonly Puzzle[],
    bytes: Uint8Array = NO_BYTES,
  ): Result[] {
    const request = JSON.stringify({ command, options, puzzles: puzzles.map(textOf) }, checked);
    const reply = JSON.parse(core.command(request, bytes)) as Reply<Result>;
    if ("error" in reply) {
      const place = puzzles.length > 1 && "index" in reply ? `item ${reply.index}: ` : "";
      throw new NinefoldError(place + reply.error, "index" in reply ? "invalid" : "wrong call");
    }
    reply.warnings.forEach((warning) => onWarning(warning));
    return reply.results;
  }
  const one = <Result>(command: string, puzzle: Puzzle, options = {}, kept = ""): Result =>
    unlessFailed(ask<Result>(command, options, [puzzle])[0], kept);

  return {
    solve: (puzzle, options) => one<{ solution: string }>("solve", puzzle, options).solution,
    count: (puzzle, options) => one<{ count: number }>("count", puzzle, options).count,
    solutions: (puzzle, options) =>
      one<{ solutions: string[] }>("count", puzzle, { ...options, lists: true }).solutions,
    check: (puzzle, options) => one("check", puzzle, options, "text"),
    hint: (puzzle, options) => one("hint", puzzle, options, "steps"),
    explain: (puzzle, options) => one("explain", puzzle, options, "steps"),
    rate: (puzzle, options) => one("rate", puzzle, options),
    canonical: (puzzle) => lineOf(one("canon", puzzle)),
    svg: (puzzle) => one("draw", puzzle),

    verify(explanation, options = {}) {
      const text = typeof explanation === "string" ? explanation : JSON.stringify(explanation);
      const [result] = ask<Verification>("verify", options, [], bytesOf(text));
      return result?.status === "rejected" ? result : unlessFailed(result);
    },

    generate(count = 1, order = {}) {
      const start = performance.now();
      const made = ask<Made>("generate", { ...order, count, seed: seedText(order.seed) }, []);
      if (made.length === count) return made.map(lineOf);
      throw performance.now() - start >= 1000 * (order.timeout ?? Infinity)
        ? new NinefoldError(`timed out with ${made.length} puzzles`, "timed out")
        : new NinefoldError(
            `after ${made.length} puzzles, the order gave only their isomorphs`,
            "stuck",
          );
    },

    shuffle(puzzle, count = 1, { seed, keepSymmetry, ...rest } = {}) {
      const options = { ...rest, count, seed: seedText(seed), keep_symmetry: keepSymmetry };
      return one<Made[]>("shuffle", puzzle, options).map(lineOf);
    },

    read: (text, { skipBad, ignoreUnread, ...options } = {}) =>
      ask<Made | Heading>(
        "read",
        { ...options, ignore_unread: ignoreUnread },
        [],
        bytesOf(text),
      ).flatMap((entry) => {
        if (typeof entry === "string") return { puzzle: entry, note: "" };
        if (!("status" in entry)) return entry;
        if (!skipBad) throw new NinefoldError(`line ${entry.line}: ${entry.error}`, "invalid");
        onWarning(`line ${entry.line} is left out: ${entry.error}`);
        return [];
      }),

    write: (puzzles, format = "line") =>
      unlessFailed(ask<string>("write", { format }, [puzzles].flat())[0]),

    stepSvg: (explanation, step) =>
      unlessFailed(ask<string>("draw_step", { step }, [], bytesOf(JSON.stringify(explanation)))[0]),

    call: (request, bytes = NO_BYTES) =>
      JSON.parse(core.call(JSON.stringify(request), bytes)) as unknown,
  };
}

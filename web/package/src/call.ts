// Runs one function of the table of commands, and makes what it gives from the core's replies.
import type { Session } from "@wasm/core.js";
import type { Commands, FUNCTIONS, ReadOptions } from "./commands";
import { NinefoldError } from "./error";
import type { Entry, Puzzle } from "./options";
import type { Heading, SavedGame } from "./schema";

type Described = (typeof FUNCTIONS)[number];
type Failure = Heading & { error: string };
type Result = Record<string, unknown> & Partial<Heading>;

export interface Host extends Pick<Commands, "read"> {
  newSession(): Session;
  onWarning(warning: string): void;
}

interface Reply {
  results: Result[];
  text: string;
  warnings?: string[];
  failure: Failure | null;
  more: boolean;
}

/** What a call feeds to the core. Of a batch, each item stands with its index. */
interface Input {
  items: { puzzle: Puzzle; index?: number }[];
  bytes?: Uint8Array;
}

const INPUTS = ["puzzle", "other", "puzzles", "answers", "explanation", "source"];
const COUNTS: Record<string, number> = {
  solved: 1,
  "multiple solutions": 2,
  "no solution": 0,
  invalid: 0,
};
/** The items to feed at once. */
const PART = 4096;

function bytesOf(text: unknown): Uint8Array {
  if (text instanceof Uint8Array) return text;
  if (typeof text !== "string") throw new NinefoldError("give text or a Uint8Array", "invalid");
  return new TextEncoder().encode(text);
}

function textOf(puzzle: Puzzle): string {
  if (typeof puzzle === "string") return puzzle;
  if ((puzzle as SavedGame | null)?.format === "ninefold-game") return JSON.stringify(puzzle);
  const entry = puzzle as Entry | null;
  if (typeof entry?.puzzle !== "string")
    throw new NinefoldError("a puzzle is text, a saved game, or what `read` gave", "invalid");
  return entry.game ?? (entry.note ? `${entry.puzzle} # ${entry.note}` : entry.puzzle);
}

/** JSON would write NaN as null, which means that the option is left out. */
function checked(key: string, value: unknown): unknown {
  if (Number.isNaN(value)) throw new NinefoldError(`\`${key}\` is not a number`, "wrong call");
  return typeof value === "bigint" ? String(value) : value === Infinity ? 1e9 : value;
}

/** Each puzzle with its answer, as a line that `grade` reads. */
function attemptsOf(puzzles: Puzzle[], given: unknown): string[] {
  const answers = typeof given === "object" && given ? [...(given as Iterable<unknown>)] : [];
  if (answers.length !== puzzles.length)
    throw new NinefoldError(
      `there are ${puzzles.length} puzzles, and ${answers.length} answers`,
      "invalid",
    );
  return puzzles.map((puzzle, i) =>
    JSON.stringify({ puzzle: textOf(puzzle), answer: answers[i] ?? "" }),
  );
}

/** A filter leaves out what is no puzzle. Otherwise each item gets a result at its own index. */
function inputOf(
  host: Host,
  given: Record<string, unknown>,
  options: ReadOptions,
  isFilter: boolean,
): Input {
  const { puzzles, explanation } = given;
  if ("source" in given) return { items: [], bytes: bytesOf(given.source) };
  if ("explanation" in given) {
    const text = typeof explanation === "string" ? explanation : JSON.stringify(explanation);
    return { items: [], bytes: bytesOf(text) };
  }
  if (!("puzzles" in given))
    return { items: Object.values(given).map((puzzle) => ({ puzzle: puzzle as Puzzle })) };
  const { alphabet, box, rules, ignoreUnread } = options;
  const list =
    typeof puzzles === "string" || puzzles instanceof Uint8Array
      ? host.read(puzzles, { alphabet, box, rules, ignoreUnread })
      : Symbol.iterator in Object(puzzles)
        ? [...(puzzles as Iterable<Puzzle>)]
        : [puzzles as Entry];
  const isRemark = (item: Puzzle) => typeof item === "string" && /^\s*(#|$)/.test(item);
  return {
    items: ("answers" in given ? attemptsOf(list, given.answers) : list)
      .map((puzzle, index) => ({ puzzle, index }))
      .filter(({ puzzle }) => !(isFilter && isRemark(puzzle))),
  };
}

const placeOf = ({ items }: Input, ordinal: number): string =>
  items[ordinal]?.index === undefined ? "" : `item ${items[ordinal].index}: `;

function* repliesTo(host: Host, request: string, input: Input): Generator<Reply, void> {
  function parsed(json: string): Reply {
    const reply = JSON.parse(json) as Reply | { error: string; index?: number };
    if ("error" in reply)
      throw reply.index === undefined
        ? new NinefoldError(reply.error, "wrong call")
        : new NinefoldError(placeOf(input, reply.index) + reply.error, "invalid");
    reply.warnings?.forEach((warning) => host.onWarning(warning));
    return reply;
  }
  const session = host.newSession();
  try {
    parsed(session.open(request));
    for (let first = 0; first === 0 || first < input.items.length; first += PART) {
      const texts = input.items.slice(first, first + PART).map(({ puzzle }) => textOf(puzzle));
      parsed(session.feed(JSON.stringify(texts), input.bytes ?? new Uint8Array()));
      for (let ticket; (ticket = session.take()) !== 0;)
        for (let reply; reply?.more ?? true;) {
          session.work(ticket);
          yield (reply = parsed(session.collect(ticket)));
        }
    }
    yield parsed(session.finish());
  } finally {
    session.delete();
  }
}

export function callFunction(host: Host, described: Described, given: unknown[]): unknown {
  const { name, takes, gives, key, isSeeded } = described;
  const options = { ...(given[takes.length] as object) } as Record<string, unknown>;
  const inputs: Record<string, unknown> = {};
  takes.forEach((word, i) => ((INPUTS.includes(word) ? inputs : options)[word] = given[i]));
  if (isSeeded && !options.apply) options.seed ??= Math.floor(Math.random() * 2 ** 53);
  const input = inputOf(host, inputs, options, ["kept", "passed", "text"].includes(gives));
  const entries = Object.entries(options).map(([word, value]) => [
    word.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
    value,
  ]);
  const request = JSON.stringify(
    { function: name, options: Object.fromEntries(entries) as object },
    checked,
  );
  const replies = repliesTo(host, request, input);

  /** Gives what `take` finds in each reply, and throws the first failure. */
  function* each<Part>(take: (reply: Reply) => Part[]): Generator<Part, void> {
    for (const reply of replies) {
      yield* take(reply);
      const { failure } = reply;
      const place = "source" in inputs ? `line ${failure?.line}: ` : "";
      if (failure) throw new NinefoldError(place + failure.error, failure.status);
    }
  }
  const results = () => [...each((reply) => reply.results)];
  const withFailures = () => Array.from(replies, (reply) => reply.results).flat();
  const lines = () => each(({ text }) => text.split("\n").slice(0, -1));
  const errorOf = (result: Result, ordinal: number) =>
    new NinefoldError(
      placeOf(input, ordinal) + (result as Result & Failure).error,
      result.status ?? "invalid",
    );

  switch (gives) {
    case "line":
    case "number":
    case "lines":
      return results()[0]?.[key];
    case "result":
      return results()[0];
    case "results":
      return withFailures();
    case "solved": {
      const all = withFailures();
      const counts = all.map((result, ordinal) => {
        if (result.status && result.status in COUNTS) return COUNTS[result.status];
        throw errorOf(result, ordinal);
      });
      return [all.map((result) => result.solution ?? ""), counts];
    }
    case "kept":
    case "passed":
      return withFailures().flatMap((result) => {
        const item = input.items[result.index as number];
        if ("note" in result) return { puzzle: result.puzzle, note: result.note };
        if (result.error === undefined) return item?.puzzle;
        if (gives === "kept") throw errorOf(result, result.index as number);
        host.onWarning(`item ${item?.index} is left out: ${result.error}`);
        return [];
      });
    case "entries":
      return results().map((entry) =>
        typeof entry === "string" ? { puzzle: entry, note: "" } : entry,
      );
    case "puzzle":
      return [...lines()][0]?.split(" # ")[0];
    case "puzzles":
      return [...lines()];
    case "each":
      return Array.from(replies, ({ text }) => text.split("\n").slice(0, -1)).flat();
    case "stream":
      return lines();
    case "text":
      return [...each(({ text }) => [text])].join("");
  }
}

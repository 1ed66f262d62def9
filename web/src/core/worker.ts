// Its first message is the gzipped WebAssembly. It answers the others in their order.
import { instantiate, type Ninefold, NinefoldError } from "ninefold/core";
import type { Reply } from "./protocol";

interface Message {
  name: string;
  game?: object;
  format?: string;
  starsOnly?: boolean;
  bytes?: Uint8Array;
}

/** For a printed sheet, which does without its stars rather than wait. */
const QUICK_STARS = { scales: ["stars"], timeout: 5 };

let warnings: string[] = [];

async function start(gzipped: BufferSource): Promise<Ninefold> {
  const wasm = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return instantiate(new Uint8Array(await new Response(wasm).arrayBuffer()), {
    onWarning: (warning) => warnings.push(warning),
  });
}

/** The commands of the table run as in any package. The core has the page's other requests. */
function answer(core: Ninefold, { bytes, ...request }: Message): unknown {
  // The page itself gives no verdict on a game whose rules were read in part.
  const options = { ignoreUnread: true };
  const game = () => JSON.stringify(request.game);
  warnings = [];
  switch (request.name) {
    case "check":
      return { result: core.check(game(), options) };
    case "rate":
      return {
        result: core.rate(game(), request.starsOnly ? { ...options, ...QUICK_STARS } : options),
      };
    case "write":
      return { result: { text: core.write([game()], request.format, options), warnings } };
    case "svg":
      return { result: core.svg(game(), options) };
    default:
      return core.call(request, bytes);
  }
}

const REFUSALS: Record<string, string> = {
  stuck: "this puzzle is beyond the scales",
  "no solution": "only a puzzle with one solution has a rating",
  "multiple solutions": "only a puzzle with one solution has a rating",
};

onmessage = ({ data }: MessageEvent<BufferSource>) => {
  const core = start(data);
  onmessage = async (event: MessageEvent<Message>) => {
    try {
      postMessage(answer(await core, event.data));
    } catch (cause) {
      postMessage(
        (cause instanceof NinefoldError
          ? { error: REFUSALS[cause.status] ?? cause.message }
          : { error: `the solver failed: ${String(cause)}`, broken: true }) satisfies Reply,
      );
    }
  };
};

// Its first message is the gzipped WebAssembly. It answers the others in their order.
import { instantiate } from "ninefold/core";
import type { Reply } from "./protocol";

async function start(gzipped: BufferSource): ReturnType<typeof instantiate> {
  const wasm = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return instantiate(new Uint8Array(await new Response(wasm).arrayBuffer()));
}

onmessage = ({ data }: MessageEvent<BufferSource>) => {
  const core = start(data);
  onmessage = async ({ data: { bytes, ...request } }: MessageEvent<{ bytes?: Uint8Array }>) => {
    try {
      postMessage((await core).call(request, bytes));
    } catch (cause) {
      postMessage({ error: `the solver failed: ${String(cause)}`, broken: true } satisfies Reply);
    }
  };
};

// Its first message is the WebAssembly. It answers the others in the order in which they come.
import { instantiate } from "ninefold/core";
import type { Reply } from "./protocol";

onmessage = ({ data: wasm }: MessageEvent<Uint8Array>) => {
  const core = instantiate(wasm);
  onmessage = async ({ data: { bytes, ...request } }: MessageEvent<{ bytes?: Uint8Array }>) => {
    try {
      postMessage((await core).call(request, bytes));
    } catch (cause) {
      postMessage({ error: `the solver failed: ${String(cause)}`, broken: true } satisfies Reply);
    }
  };
};

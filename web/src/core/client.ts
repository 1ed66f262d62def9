import { strToU8 } from "fflate";
import type { Calls, Reply, Request, Result } from "./protocol";
import CoreWorker from "./worker?worker&inline";

/** The WebAssembly in base64, from vite.config.ts. */
declare const GZIPPED_CORE: string;
/** Decoded once for all workers. */
const gzipped = strToU8(atob(GZIPPED_CORE), true);

export class Cancelled extends Error {}

interface Call {
  message: object;
  isCancelled: boolean;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** A worker with the core in it. */
export class Core {
  private worker?: Worker;
  private calls: Call[] = [];

  /** A cancelled call that ends within `grace` milliseconds is cheaper than a new worker. */
  constructor(private grace = 250) {}

  start(): Worker {
    if (this.worker) return this.worker;
    this.worker = new CoreWorker();
    this.worker.postMessage(gzipped);
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      const call = this.calls.shift();
      if ("result" in data) return call?.resolve(data.result);
      call?.reject(new Error(data.error));
      if (data.broken) this.replaceWorker();
    };
    this.worker.onerror = () => {
      for (const call of this.calls.splice(0))
        call.reject(new Error("this browser could not start the solver"));
      this.replaceWorker();
    };
    return this.worker;
  }

  ask<Name extends keyof Calls>(name: Name, request: Request<Name>): Promise<Result<Name>> {
    return new Promise((resolve, reject) => {
      const message = { ...request, name };
      this.start().postMessage(message);
      this.calls.push({ message, isCancelled: false, resolve, reject });
    });
  }

  cancel(): void {
    const last = this.calls.at(-1);
    if (!last) return;
    for (const call of this.calls) {
      call.isCancelled = true;
      call.reject(new Cancelled());
    }
    setTimeout(() => {
      if (!this.calls.includes(last)) return;
      this.replaceWorker();
      this.start();
    }, this.grace);
  }

  /** Under file:// there is no shared memory for a flag, so only this ends a call. */
  private replaceWorker(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.calls = this.calls.filter((call) => !call.isCancelled);
    for (const call of this.calls) this.start().postMessage(call.message);
  }
}

/** For what takes no time, so that play goes on during a long job. */
export const quickCore = new Core();

import type { Calls, Reply, Request, Result } from "./protocol";
import CoreWorker from "./worker?worker&inline";

export class Cancelled extends Error {}

/** A worker with the core in it. */
export class Core {
  private worker?: Worker;
  private waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];

  start(): Worker {
    if (this.worker) return this.worker;
    this.worker = new CoreWorker();
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("result" in data) this.waiting.shift()?.resolve(data.result);
      else if (data.broken) this.end(new Error(data.error));
      else this.waiting.shift()?.reject(new Error(data.error));
    };
    this.worker.onerror = () => this.end(new Error("this browser could not start the solver"));
    return this.worker;
  }

  ask<Name extends keyof Calls>(name: Name, request: Request<Name>): Promise<Result<Name>> {
    return new Promise((resolve, reject) => {
      this.start().postMessage({ ...request, name });
      this.waiting.push({ resolve, reject });
    });
  }

  /** Under file:// there is no shared memory for a flag, so a busy worker is replaced. */
  cancel(): void {
    if (this.waiting.length === 0) return;
    this.end(new Cancelled());
    this.start();
  }

  private end(cause: Error): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    for (const call of this.waiting.splice(0)) call.reject(cause);
  }
}

/** For what takes no time, so that play goes on during a long job. */
export const quickCore = new Core();

// Work that may take long. One job runs at a time, and any can be cancelled.
import { signal } from "@preact/signals";
import { Cancelled, Core } from "../core/client";
import { capitalised, withoutOptions } from "../game/words";
import { dismiss, status, warn } from "./notices";

const CANCELLED = "Cancelled";

export const jobCore = new Core();
export const job = signal<{ label: string; isAboutPosition: boolean } | null>(null);

export function report(error: unknown): void {
  if (error instanceof Cancelled) return;
  const cause = error instanceof Error ? error.message : String(error);
  warn({ topic: "error", text: `${capitalised(withoutOptions(cause))}.` });
}

/** A job about the position ends when the position changes; any job ends with its puzzle. */
export function runJob(
  label: string,
  work: (core: Core) => Promise<void>,
  isAboutPosition = false,
): void {
  const dropped = job.peek();
  if (dropped && isAboutPosition && !dropped.isAboutPosition)
    status.value = `${dropped.label} was stopped`;
  else if (status.peek() === CANCELLED) status.value = "";
  jobCore.cancel();
  dismiss("error");
  const mine = (job.value = { label, isAboutPosition });
  void work(jobCore)
    .catch(report)
    .finally(() => {
      if (job.peek() === mine) job.value = null;
    });
}

export function cancelJob(): void {
  jobCore.cancel();
  status.value = CANCELLED;
}

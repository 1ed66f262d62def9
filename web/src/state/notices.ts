import { signal } from "@preact/signals";

export interface Notice {
  /** A new notice replaces the one of its topic. */
  topic: string;
  text: string;
  actions?: Record<string, () => void>;
  /** Whether it is about the browser's storage, and so stays when another game comes. */
  isLasting?: boolean;
}

/** What went wrong. Each stays until it is dismissed, or its game leaves the board. */
export const notices = signal<Notice[]>([]);
/** What just happened, in a few words. */
export const status = signal("");

export function dismiss(topic: string): void {
  if (notices.peek().some((notice) => notice.topic === topic))
    notices.value = notices.peek().filter((notice) => notice.topic !== topic);
}

export function warn(notice: Notice): void {
  dismiss(notice.topic);
  notices.value = [...notices.peek(), notice];
}

export function dismissAllAboutTheGame(): void {
  notices.value = notices.peek().filter(({ isLasting }) => isLasting);
  status.value = "";
}

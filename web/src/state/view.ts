// Which parts of the page are open.
import { signal } from "@preact/signals";

export const TABS = ["Play", "Learn", "Watch", "Solve"] as const;
export type Tab = (typeof TABS)[number];
export type DialogName = "New" | "Open" | "Save" | "Print" | "Settings" | "Help" | "Photo";

export const tab = signal<Tab>("Play");
export const dialog = signal<DialogName | null>(null);
/** 1 fits the board to its place. */
export const zoom = signal(1);
export const showsWheel = signal(false);

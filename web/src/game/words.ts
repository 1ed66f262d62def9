export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const listing = (items: string[]): string => new Intl.ListFormat("en-GB").format(items);

/** "3:22", or "1:03:22". */
export function clock(seconds: number): string {
  const two = (part: number): string => String(Math.floor(part) % 60).padStart(2, "0");
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}:${two(seconds)}`
    : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

/** Drops the clauses in which the core advises an option of the command line. */
export const withoutOptions = (text: string): string =>
  text.replace(/[;:](?: [^;:\n]*)? --[a-z][^;\n]*/g, "");

/** The names of one to six stars. */
export const LEVELS = ["easy", "medium", "hard", "expert", "fiendish", "extreme"];

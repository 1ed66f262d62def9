// What the methods take. The options are those of the command line.

/** A puzzle that was read, with all that its text held. */
export interface Entry {
  /** As one line. */
  puzzle: string;
  /** The other fields on its line. */
  note: string;
  /** The text of a saved game, if a line cannot hold it all: a player's work, a title, a variant. */
  game?: string;
}

/** Text in any format that holds one puzzle, or what `read` gave. */
export type Puzzle = string | Entry;
/** A list, or text with commas. */
export type Names = string | readonly string[];
/** One value, or two ends, of which null is open. */
export type Range = number | readonly [number | null, number | null];
/** Stars by number or name: 3, "hard", a range such as [3, 4] or "hard..expert", or "K/N". */
export type Level = number | string | readonly [number | string | null, number | string | null];
/** Above 2 ** 53, a bigint or its digits. */
export type Seed = number | bigint | string;

export interface Timed {
  /** In seconds. */
  timeout?: number;
}

export interface Limited extends Timed {
  /** Counting stops at this many solutions; 2000 by default. */
  limit?: number;
}

export interface LogicOptions extends Timed {
  /** Only the steps that are needed. A hint has it by default, and so leads to a digit. */
  needed?: boolean;
  techniques?: Names;
  /** Whether steps may rely on the puzzle having one solution; true by default. */
  uniqueness?: boolean;
}

export interface ReadOptions {
  format?: string;
  alphabet?: string;
  box?: readonly [number, number];
  rules?: Names;
  /** Goes on with the rules that were read, where another was not. */
  ignoreUnread?: boolean;
  /** Leaves out a bad record with a warning, where it would throw. */
  skipBad?: boolean;
}

export interface Order extends Timed {
  seed?: Seed;
  level?: Level;
  /** Another name for `level`. */
  stars?: Level;
  se?: Range;
  effort?: Range;
  di?: Range;
  te?: Range;
  requires?: string;
  needs?: string;
  clues?: Range;
  symmetry?: Names;
  minimal?: boolean;
  /** A drawing of the clue cells, with . for a blank. */
  pattern?: string;
  near?: readonly string[];
  exclude?: readonly string[];
  rules?: Names;
  size?: number;
  alphabet?: string;
}

export interface LoadOptions {
  /** Hears what was passed over in reading, or has no room in a format. By default, the console. */
  onWarning?: (warning: string) => void;
}

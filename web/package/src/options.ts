// What the methods take. The options are those of the command line.
import type { SavedGame } from "./schema";

/** A puzzle that was read, with all that its text held. */
export interface Entry {
  /** As one line. */
  puzzle: string;
  /** The other fields on its line. */
  note: string;
  /** The JSON of a `SavedGame`, if a line cannot hold it all: a player's work, a title, a variant. */
  game?: string;
}

/** Text in any format that holds one puzzle; what `read` gave; or a player's state. */
export type Puzzle = string | Entry | SavedGame;
/** An answer, moves or entries: as text, or as a list. */
export type Work = string | readonly (string | number | null | readonly (number | null)[])[];
/** A list of those; or a whole text or a file's bytes, in any format. */
export type Puzzles<Item extends Puzzle = Puzzle> = Iterable<Item> | Entry | Uint8Array;
/** A list, or text with commas. */
export type Names = string | readonly string[];
/** One value, or two ends, of which null is open. */
export type Range = number | readonly [number | null, number | null];
/** Stars by number or name: 3, "hard", a range such as [3, 4] or "hard..expert", or "K/N". */
export type Level = number | string | readonly [number | string | null, number | string | null];
/** Above 2 ** 53, a bigint or its digits. */
export type Seed = number | bigint | string;

export interface LoadOptions {
  /** Hears what was passed over in reading, or has no room in a format. By default, the console. */
  onWarning?: (warning: string) => void;
}

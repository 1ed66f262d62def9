// What the page asks of the core, and what it gets back. src/json/call.cpp is the other side.

/** Cells count row by row from 0, and values from 1. */
export type Candidate = [cell: number, value: number];
/** A list of values for each cell. */
export type Marks = number[][];

/** The format of docs/saved-game.md. */
export interface SavedGame {
  format: "ninefold-game";
  version: number;
  box: [rows: number, columns: number];
  alphabet: string;
  givens: number[];
  givens_known?: boolean;
  candidates?: Marks;
  entries?: number[];
  corner?: Marks;
  centre?: Marks;
  marks?: Marks;
  colours?: number[];
  mark_colours?: [cell: number, value: number, colour: number][];
  seconds?: number;
  answers?: number[];
  about?: Record<string, string>;
  note?: string;
}

export interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

export interface Step {
  technique: string;
  name: string;
  /** The second grade of hint. */
  where: string;
  text: string;
  place: Candidate[];
  eliminate: Candidate[];
  cells: number[];
  on: Candidate[];
  off: Candidate[];
  extras: Candidate[];
  links: Link[];
  loops: number[][];
  breadth?: number;
}

export interface Steps {
  status: "hint" | "solved" | "mistake" | "stuck" | "no solution" | "multiple solutions";
  mistakes: { cell: number; struck: boolean }[];
  /** Before the first step. */
  candidates: Marks;
  steps: Step[];
}

export interface Mend {
  remove: Candidate | null;
  add: Candidate | null;
}

export interface Diagnosis {
  valid: boolean;
  text: string;
  cells: number[];
  mends: Mend[];
}

export interface Facts {
  candidates: Marks;
  conflicts: number[];
  solved: boolean;
}

export interface Rating {
  level: string;
  se: number;
  effort: number;
  breadth: number;
  depth: number;
}

export interface Technique {
  id: string;
  name: string;
  family: string;
}

export interface ReadRecord {
  line: number;
  error: string;
  warnings: string[];
  game?: SavedGame;
}

export interface Order {
  size: number;
  level: string;
  symmetric: boolean;
  seed: string;
}

interface Logic {
  game: SavedGame;
  /** Only this technique or family. */
  technique?: string;
  methods?: string;
  noUniqueness?: boolean;
}

export interface Calls {
  read: [{ bytes: Uint8Array }, { records: ReadRecord[]; count: number }];
  write: [{ game: SavedGame; format: string }, { text: string; warnings: string[] }];
  catalogue: [object, { techniques: Technique[]; formats: string[] }];
  blank: [{ size: number }, SavedGame];
  generate: [Order, SavedGame];
  facts: [{ game: SavedGame }, Facts];
  unused: [{ game: SavedGame; cell: number }, number[]];
  check: [{ game: SavedGame }, Diagnosis];
  solve: [{ game: SavedGame; limit: number }, { grids: number[][]; more: boolean }];
  rate: [{ game: SavedGame }, Rating];
  practise: [{ technique: string; example: string; seed: string }, SavedGame];
  hint: [Logic & { all?: boolean }, Steps];
  path: [Logic & { shortest?: boolean; breadth?: boolean }, Steps];
}

export type Request<Name extends keyof Calls> = Calls[Name][0];
export type Result<Name extends keyof Calls> = Calls[Name][1];
export type Reply = { result: unknown } | { error: string; broken?: boolean };

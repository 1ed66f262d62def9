// A game as a value, and its saved form.
import type { Marks, Rule, SavedGame } from "../core/protocol";

/** That of the saved game. */
export const VERSION = 3;

/** What the page passes on as it came. */
type Kept = Pick<
  SavedGame,
  "format" | "givens_known" | "candidates" | "note" | "columns" | "answers" | "unread" | "fog"
>;

/** Cells count row by row from 0, and values from 1. */
export type Candidate = [cell: number, value: number];

export interface Shape {
  readonly box: SavedGame["box"];
  readonly size: number;
  readonly alphabet: string;
  /** Those of a variant. */
  readonly rules: Rule[];
  /** What the setter has drawn besides. */
  readonly drawings?: SavedGame["drawings"];
}

export interface Game extends Shape {
  readonly givens: number[];
  readonly entries: number[];
  readonly corner: Marks;
  readonly centre: Marks;
  /** Candidates that the player or a hint has ruled out. */
  readonly struck: Marks;
  readonly colours: number[];
  readonly markColours: NonNullable<SavedGame["mark_colours"]>;
  readonly autoCandidates: boolean;
  readonly about: Record<string, string>;
  readonly kept: Kept;
}

export const range = (length: number): number[] => Array.from({ length }, (_, i) => i);
export const valuesOf = ({ size }: Shape): number[] => range(size).map((i) => i + 1);
export const symbolOf = (shape: Shape, value: number): string =>
  value === 0 ? "" : (shape.alphabet[value - 1] ?? String(value));
export const nameOf = ({ size }: Shape, cell: number): string =>
  `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
/** From a name such as r1c2, or 5r1c2. */
export function cellOf({ size }: Shape, name: string): number {
  const [, row, column] = name.split(/[rc]/);
  return (Number(row) - 1) * size + Number(column) - 1;
}
export const candidateOf = (shape: Shape, name: string): Candidate => [
  cellOf(shape, name),
  parseInt(name),
];
export const candidatesOf = (shape: Shape, names: string[]): Candidate[] =>
  names.map((name) => candidateOf(shape, name));
/** A box of one row stands for none. */
export const isVariant = ({ box, rules, drawings }: Shape): boolean =>
  rules.length > 0 || box[0] === 1 || drawings !== undefined;
export const cellsOf = (shape: Shape, { cells = [] }: Rule): number[] =>
  cells.map((name) => cellOf(shape, name));
/** The cells that a rule is drawn on. A rule that bans something lists those that it spares. */
export const drawnCellsOf = (shape: Shape, rule: Rule): number[] =>
  rule.kind.startsWith("no") ? [] : cellsOf(shape, rule);
/** Whether there is nothing yet to solve. */
export const isBlank = ({ givens, candidates, rules, drawings }: SavedGame): boolean =>
  !givens.some(Boolean) && !candidates && !rules && !drawings;
export const filledOf = (game: Game): number[] =>
  game.givens.map((given, cell) => given || (game.entries[cell] ?? 0));
export const without = (values: number[], unwanted: number[] = []): number[] =>
  values.filter((value) => !unwanted.includes(value));

const isUsed = (list: (number | number[])[]): boolean => list.flat().some(Boolean);

export const hasProgress = (game: Game): boolean =>
  [game.entries, game.corner, game.centre, game.struck, game.colours, game.markColours].some(
    isUsed,
  );

/** `autoCandidates` is for a game that does not say whether it shows them. */
export function fromSaved(saved: SavedGame, autoCandidates = false): Game {
  const { box, alphabet, givens, format, givens_known, candidates } = saved;
  const { note, columns, answers, unread, marks, centre } = saved;
  const { rules = [], drawings } = saved;
  const shape = { box, alphabet, size: box[0] * box[1], rules, drawings };
  const fog = saved.fog && { ...saved.fog, guesses: undefined };
  const entries = givens.map(
    (_, cell) => saved.entries?.[cell] || (saved.fog?.guesses?.[cell] ?? 0),
  );
  const struck = givens.map((_, cell) => (marks ? without(valuesOf(shape), marks[cell]) : []));
  const isOutOfSight = (values: number[], cell: number): boolean =>
    values.length > 0 && !givens[cell] && !entries[cell] && !centre?.[cell]?.length;
  return {
    ...shape,
    givens,
    entries,
    corner: saved.corner ?? givens.map(() => []),
    centre: centre ?? givens.map(() => []),
    struck,
    colours: saved.colours ?? givens.map(() => 0),
    markColours: saved.mark_colours ?? [],
    autoCandidates:
      saved.auto_candidates ??
      (autoCandidates || candidates !== undefined || struck.some(isOutOfSight)),
    about: saved.about ?? {},
    kept: { format, givens_known, candidates, note, columns, answers, unread, fog },
  };
}

/** The game as it looks without automatic candidates: a strike shows only in the centre marks. */
export const asWritten = (game: Game): Game => ({
  ...game,
  centre: game.centre.map((values, cell) => without(values, game.struck[cell])),
  struck: game.struck.map(() => []),
});

/** The puzzle alone. */
export function toPuzzle(game: Game): SavedGame {
  const { kept, box, alphabet, givens, drawings } = game;
  const rules = game.rules.length > 0 ? game.rules : undefined;
  return { ...kept, version: VERSION, answers: undefined, box, alphabet, givens, rules, drawings };
}

export function toSaved(game: Game, seconds = 0): SavedGame {
  const ifUsed = <List extends (number | number[])[]>(list: List): List | undefined =>
    isUsed(list) ? list : undefined;
  const entriesOn = (areGiven: boolean): number[] | undefined =>
    ifUsed(game.entries.map((entry, cell) => (!game.givens[cell] === areGiven ? 0 : entry)));
  return {
    ...toPuzzle(game),
    fog: game.kept.fog && { ...game.kept.fog, guesses: entriesOn(true) },
    entries: entriesOn(false),
    corner: ifUsed(game.corner),
    centre: ifUsed(game.centre),
    marks: ifUsed(game.struck)?.map((struck) => without(valuesOf(game), struck)),
    colours: ifUsed(game.colours),
    mark_colours: ifUsed(game.markColours),
    seconds: seconds || undefined,
    auto_candidates: game.autoCandidates,
    answers: game.kept.answers,
    about: Object.keys(game.about).length > 0 ? game.about : undefined,
  };
}

// Each move returns a new game, so undo only has to keep the old one.
import type { Marks, Step } from "../core/protocol";
import { asWritten, candidatesOf, filledOf, without, type Candidate, type Game } from "./game";

const changed = <Item>(list: Item[], cells: number[], change: (item: Item) => Item): Item[] =>
  list.map((item, cell) => (cells.includes(cell) ? change(item) : item));

const withValue = (values: number[], value: number): number[] =>
  [...without(values, [value]), value].sort((a, b) => a - b);

/** Sets the value in all the cells; or clears it, if they all have it. */
function toggled(list: number[], cells: number[], value: number): number[] {
  const isSet = cells.every((cell) => list[cell] === value);
  return changed(list, cells, () => (isSet ? 0 : value));
}

function blanksAmong(game: Game, cells: number[]): number[] {
  const filled = filledOf(game);
  return cells.filter((cell) => !filled[cell]);
}

/** The level and the answers were those of another puzzle. */
export function amend(game: Game, changes: Partial<Game>): Game {
  const about = { ...game.about };
  delete about.level;
  return { ...game, ...changes, about, kept: { ...game.kept, answers: undefined } };
}

export const setGivens = (game: Game, cells: number[], value: number): Game =>
  amend(game, {
    givens: changed(game.givens, cells, () => value),
    entries: changed(game.entries, cells, () => 0),
  });

export function enter(game: Game, cells: number[], value: number): Game {
  const free = cells.filter((cell) => !game.givens[cell]);
  return { ...game, entries: toggled(game.entries, free, value) };
}

export function mark(game: Game, cells: number[], kind: "corner" | "centre", value: number): Game {
  const blanks = blanksAmong(game, cells);
  const shown = asWritten(game)[kind];
  if (blanks.every((cell) => shown[cell]?.includes(value)))
    return { ...game, [kind]: changed(game[kind], blanks, (marks) => without(marks, [value])) };
  return {
    ...game,
    [kind]: changed(game[kind], blanks, (marks) => withValue(marks, value)),
    struck: changed(game.struck, kind === "centre" ? blanks : [], (struck) =>
      without(struck, [value]),
    ),
  };
}

/** Strikes out an automatic candidate, or brings it back. */
export function strike(game: Game, cells: number[], value: number, shown: Marks): Game {
  const blanks = blanksAmong(game, cells);
  const having = blanks.filter((cell) => shown[cell]?.includes(value));
  if (having.length > 0)
    return { ...game, struck: changed(game.struck, having, (struck) => withValue(struck, value)) };
  return {
    ...game,
    struck: changed(game.struck, blanks, (struck) => without(struck, [value])),
    centre: changed(game.centre, blanks, (marks) => (marks.length ? withValue(marks, value) : [])),
  };
}

export const paint = (game: Game, cells: number[], colour: number): Game => ({
  ...game,
  colours: toggled(game.colours, cells, colour),
});

export function paintMarks(game: Game, cells: number[], value: number, colour: number): Game {
  const isChosen = ([cell, digit]: [...Candidate, number]): boolean =>
    digit === value && cells.includes(cell);
  const alike = game.markColours.filter((mark) => isChosen(mark) && mark[2] === colour);
  const markColours = game.markColours.filter((mark) => !isChosen(mark));
  if (alike.length < cells.length)
    for (const cell of cells) markColours.push([cell, value, colour]);
  return { ...game, markColours };
}

export const clearEntries = (game: Game, cells: number[]): Game => ({
  ...game,
  entries: changed(game.entries, cells, () => 0),
});

/** Gives the cell all these candidates back. Just the true one would give its digit away. */
export const restoreCandidates = (game: Game, cell: number, all: number[]): Game => ({
  ...game,
  struck: changed(game.struck, [cell], () => []),
  centre: changed(game.centre, [cell], (marks) =>
    marks.length ? all.reduce(withValue, marks) : [],
  ),
});

/** A digit that was entered, or a candidate that was struck out. */
export interface Move {
  cell: number;
  value: number;
  isRemoval: boolean;
}

export function movesBetween(before: Game, after: Game): Move[] {
  return after.entries.flatMap((value, cell) => [
    ...(value && value !== before.entries[cell] ? [{ cell, value, isRemoval: false }] : []),
    ...without(after.struck[cell] ?? [], before.struck[cell]).map((value) => ({
      cell,
      value,
      isRemoval: true,
    })),
  ]);
}

export const isWrong = ({ cell, value, isRemoval }: Move, solution: number[]): boolean =>
  (solution[cell] === value) === isRemoval;

export const takeBack = (game: Game, { cell, value, isRemoval }: Move): Game =>
  isRemoval
    ? { ...game, struck: changed(game.struck, [cell], (struck) => without(struck, [value])) }
    : clearEntries(game, [cell]);

export const clearMarks = (game: Game, cells: number[]): Game => ({
  ...game,
  corner: changed(game.corner, cells, () => []),
  centre: changed(game.centre, cells, () => []),
  struck: changed(game.struck, cells, () => []),
});

export const clearColours = (game: Game, cells: number[]): Game => ({
  ...game,
  colours: changed(game.colours, cells, () => 0),
  markColours: game.markColours.filter(([cell]) => !cells.includes(cell)),
});

/** The top layer that the cells have: entries, then marks, then colours. */
export function erase(game: Game, cells: number[]): Game {
  if (cells.some((cell) => game.entries[cell])) return clearEntries(game, cells);
  const hasMarks = (cell: number): boolean =>
    [game.corner, game.centre, game.struck].some((marks) => marks[cell]?.length);
  return (cells.some(hasMarks) ? clearMarks : clearColours)(game, cells);
}

/** Without automatic candidates a strike could not be seen, so only centre marks are taken out. */
export function takeSteps(game: Game, steps: Step[]): Game {
  const [entries, struck, centre] = [[...game.entries], [...game.struck], [...game.centre]];
  for (const step of steps) {
    for (const [cell, value] of candidatesOf(game, step.place)) entries[cell] = value;
    if (step.technique === "clean-up") continue;
    for (const [cell, value] of candidatesOf(game, step.eliminate))
      if (game.autoCandidates) struck[cell] = withValue(struck[cell] ?? [], value);
      else centre[cell] = without(centre[cell] ?? [], [value]);
  }
  return { ...game, entries, struck, centre };
}

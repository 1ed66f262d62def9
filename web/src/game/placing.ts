// Where a rule lies: from the cells that a setter chose to the rule's own, and on to other places.
import type { Rule, Tool } from "../core/protocol";
import { cellsOf, nameOf, range, type Shape } from "./game";

type Layout = Tool["layout"];
export type Spot = [row: number, column: number];
/** Takes each spot to another. `last` is the number of the last row and column. */
export type Motion = (spot: Spot, last: number) => Spot;

export const SYMMETRIES: Record<string, Motion> = {
  "Half turn": ([row, column], last) => [last - row, last - column],
  "Quarter turn": ([row, column], last) => [column, last - row],
  "Left and right": ([row, column], last) => [row, last - column],
  "Top and bottom": ([row, column], last) => [last - row, column],
  "Falling diagonal": ([row, column]) => [column, row],
  "Rising diagonal": ([row, column], last) => [last - column, last - row],
};

export const isLine = (layout: Layout): boolean => ["line", "loop", "arrow"].includes(layout);
export const hasSets = (layout: Layout): boolean => layout === "cages" || layout === "shapes";
export const isUndrawn = (layout: Layout): boolean => layout === "grid" || layout === "ban";

export const spotOf = ({ size }: Shape, cell: number): Spot => [
  Math.floor(cell / size),
  cell % size,
];
export const stepBetween = (shape: Shape, from: number, to: number): Spot => {
  const [[row, column], [nextRow, nextColumn]] = [spotOf(shape, from), spotOf(shape, to)];
  return [nextRow - row, nextColumn - column];
};
export const shift =
  ([down, right]: Spot): Motion =>
  ([row, column]) => [row + down, column + right];

const isInside = ({ size }: Shape, spot: Spot): boolean => spot.every((i) => i >= 0 && i < size);

export function movedCell(shape: Shape, cell: number, motion: Motion): number {
  const spot = motion(spotOf(shape, cell), shape.size - 1);
  if (!isInside(shape, spot)) throw new Error("that would leave the grid");
  return spot[0] * shape.size + spot[1];
}

/** The cells beyond this one in one direction, up to the edge. */
function ray(shape: Shape, cell: number, [down, right]: Spot): number[] {
  const [row, column] = spotOf(shape, cell);
  return range(shape.size)
    .map((i): Spot => [row + (i + 1) * down, column + (i + 1) * right])
    .filter((spot) => isInside(shape, spot))
    .map((spot) => spot[0] * shape.size + spot[1]);
}

/** The cells that a quick drag has passed over, and its last; only that, if the way is crooked. */
export function wayTo(shape: Shape, from: number, to: number): number[] {
  const way = ray(shape, from, stepBetween(shape, from, to).map(Math.sign) as Spot);
  return way.includes(to) ? way.slice(0, way.indexOf(to) + 1) : [to];
}

const STRAIGHT: Spot[] = [
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, 0],
];
export const neighboursOf = (shape: Shape, cell: number): number[] =>
  STRAIGHT.flatMap((step) => ray(shape, cell, step).slice(0, 1));

/** The whole line through two cells, from the clue behind the first. One cell at a side will do. */
function lineAcross(shape: Shape, layout: Layout, [first = 0, second]: number[]): number[] {
  const inwards = STRAIGHT.filter((step) => ray(shape, first, step).length === shape.size - 1);
  const only = layout === "outside" && inwards.length === 1 ? inwards[0] : undefined;
  const step = second === undefined ? only : stepBetween(shape, first, second);
  if (!step || (layout === "outside") !== step.includes(0))
    throw new Error(
      `select the cell at the clue, and the next one in its ${layout === "outside" ? "row or column" : "diagonal"}`,
    );
  const [down = 0, right = 0] = step.map(Math.sign);
  const behind = ray(shape, first, [-down, -right]).toReversed();
  return [...behind, first, ...ray(shape, first, [down, right])];
}

function squareAt(shape: Shape, cells: number[]): number[] {
  const spots = cells.map((cell) => spotOf(shape, cell));
  const least = (axis: 0 | 1): number => Math.min(...spots.map((at) => at[axis]), shape.size - 2);
  return [0, 1, shape.size, shape.size + 1].map((i) => least(0) * shape.size + least(1) + i);
}

/** The copy of a shape may be given by the cell that matches its first. */
function shapeAndCopy(shape: Shape, [model = [], copy = []]: number[][]): number[] {
  const [first, firstCopied] = [model[0], copy[0]];
  if (first === undefined || firstCopied === undefined)
    throw new Error("select a shape, then Next set, then the first cell of its copy");
  const along = shift(stepBetween(shape, first, firstCopied));
  return [...model, ...(copy.length > 1 ? copy : model.map((c) => movedCell(shape, c, along)))];
}

function cellsFor(shape: Shape, { layout, order }: Tool, sets: number[][]): number[] {
  const cells = sets.flat();
  if (layout === "outside" || layout === "diagonal") return lineAcross(shape, layout, cells);
  if (layout === "corner") return squareAt(shape, cells);
  if (layout === "shapes") return shapeAndCopy(shape, sets);
  if (layout === "loop" && cells.length > 1 && cells[0] === cells.at(-1)) return cells.slice(0, -1);
  if (layout === "edge" && !neighboursOf(shape, cells[0] ?? 0).includes(cells[1] ?? -1))
    throw new Error("select two cells that share an edge");
  if (order || isLine(layout) || layout === "neighbours") return cells;
  return sets.flatMap((set) => set.toSorted((a, b) => a - b));
}

/** The rule on the cells that were chosen. Throws if they do not make its layout. */
export function placed(shape: Shape, tool: Tool, rule: Rule, sets: number[][]): Rule {
  const cells = cellsFor(shape, tool, sets).map((cell) => nameOf(shape, cell));
  return { ...rule, cells, ...(tool.layout === "cages" && { numbers: sets.map((s) => s.length) }) };
}

/** The cells that a setter would choose for the rule. */
export function setsOf(shape: Shape, { layout }: Tool, rule: Rule): number[][] {
  const cells = cellsOf(shape, rule);
  if (layout === "neighbours") return [cells.slice(0, 1)];
  if (layout === "outside" || layout === "diagonal") return [cells.slice(0, 2)];
  const half = cells.length / 2;
  const lengths =
    layout === "shapes" ? [half, half] : layout === "cages" ? rule.numbers : undefined;
  return lengths?.map((length) => cells.splice(0, length)) ?? [cells];
}

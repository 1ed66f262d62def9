// Where things stand in a drawing. A cell is 100 wide.
import type { Candidate, Link } from "../core/protocol";
import type { Shape } from "../game/game";

export const CELL = 100;
const CANDIDATE_AREA = 88;

export interface Point {
  x: number;
  y: number;
}

export const centreOf = ({ size }: Shape, cell: number): Point => ({
  x: ((cell % size) + 0.5) * CELL,
  y: (Math.floor(cell / size) + 0.5) * CELL,
});

export const radiusOf = ({ box }: Shape): number => CANDIDATE_AREA / Math.max(...box, 3) / 2;

export function placeOf(shape: Shape, [cell, value]: Candidate): Point {
  const [rows, columns] = shape.box;
  const { x, y } = centreOf(shape, cell);
  return {
    x: x + ((((value - 1) % columns) + 0.5) / columns - 0.5) * CANDIDATE_AREA,
    y: y + ((Math.floor((value - 1) / columns) + 0.5) / rows - 0.5) * CANDIDATE_AREA,
  };
}

const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** Between the nearest members of its ends, bent inwards to miss the candidates in line. */
export function curveOf(shape: Shape, link: Link): string {
  const [nearest] = link.from
    .flatMap((a) => link.to.map((b) => [placeOf(shape, a), placeOf(shape, b)] as const))
    .filter((ends) => distance(...ends) > 0)
    .sort((a, b) => distance(...a) - distance(...b));
  const radius = radiusOf(shape);
  if (!nearest || distance(...nearest) < 2.5 * radius) return "";
  const [from, to] = nearest;
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const aside = { x: to.y - from.y, y: from.x - to.x };
  const half = (shape.size * CELL) / 2;
  const inwards = aside.x * (half - middle.x) + aside.y * (half - middle.y) >= 0 ? 1 : -1;
  const bend = Math.min(0.2, (4 * radius) / distance(from, to)) * inwards;
  const pull = { x: middle.x + aside.x * bend, y: middle.y + aside.y * bend };
  const rim = (end: Point): string => {
    const share = radius / distance(end, pull);
    return `${end.x + (pull.x - end.x) * share} ${end.y + (pull.y - end.y) * share}`;
  };
  return `M${rim(from)} Q${pull.x} ${pull.y} ${rim(to)}`;
}

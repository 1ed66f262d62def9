// Fog of war: cells are hidden until right digits light them.
import type { Rule } from "../core/protocol";
import { drawnCellsOf, filledOf, range, type Game } from "./game";

function cellsAround({ size }: Game, cell: number): number[] {
  const isNear = (other: number): boolean =>
    Math.abs(Math.floor(other / size) - Math.floor(cell / size)) <= 1 &&
    Math.abs((other % size) - (cell % size)) <= 1;
  return range(size * size).filter(isNear);
}

/** Where the solution is not known, any digit lights. */
export function hiddenCells(game: Game): number[] {
  const { fog, answers } = game.kept;
  if (!fog) return [];
  const all = range(game.givens.length);
  const right = all.filter(
    (cell) => game.entries[cell] && (!answers || answers[cell] === game.entries[cell]),
  );
  const isKnown = (cell: number): boolean => right.includes(cell) || Boolean(game.givens[cell]);
  const revealed = fog.reveals
    ?.filter(({ when }) => when.every(isKnown) && when.some((cell) => right.includes(cell)))
    .flatMap(({ cells }) => cells);
  const lit = new Set([
    ...fog.lit,
    ...right,
    ...(revealed ?? right.flatMap((cell) => cellsAround(game, cell))),
  ]);
  return all.filter((cell) => !lit.has(cell));
}

/** The puzzle as far as it can be seen. A full grid is judged by all the rules. */
export function inSight(game: Game, hidden: number[], showsInFog: (rule: Rule) => boolean): Game {
  if (hidden.length === 0) return game;
  const givens = game.givens.map((given, cell) => (hidden.includes(cell) ? 0 : given));
  const seen = { ...game, givens };
  if (filledOf(seen).every(Boolean)) return seen;
  const isLit = (cells: number[]): boolean =>
    cells.length > 0 && !cells.some((cell) => hidden.includes(cell));
  const rules = game.rules.filter((rule) => showsInFog(rule) || isLit(drawnCellsOf(game, rule)));
  return { ...seen, rules };
}

/** The cells where the player's work is against the solution, which the fog gives away anyway. */
export function wrongInFog(game: Game): number[] {
  const isWrong = (answer: number, cell: number): boolean =>
    !game.givens[cell] &&
    (game.entries[cell]
      ? game.entries[cell] !== answer
      : game.struck[cell]?.includes(answer) === true);
  return (game.kept.answers ?? []).flatMap((answer, cell) => (isWrong(answer, cell) ? cell : []));
}

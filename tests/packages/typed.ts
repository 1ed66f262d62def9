// A user's program. tsc must accept it, and find each expected error.
import { load, type SavedGame, type Step } from "ninefold";

const ninefold = await load();
const [puzzle = ""] = ninefold.generate(1, { level: "hard", se: [2, null], seed: 1n });
export const se: number | undefined = ninefold.rate(puzzle).se;
export const steps: Step[] = ninefold.explain(ninefold.read(puzzle)[0]).steps;
export const missing: string[] | undefined = ninefold.grade(puzzle, puzzle).missing;
const game: SavedGame = JSON.parse(ninefold.write(puzzle, "game"));
export const picture: string = ninefold.svg(game);

// @ts-expect-error: a puzzle is text
ninefold.solve(5);
// @ts-expect-error: there is no such scale
export const hardness = ninefold.rate(puzzle).hardness;
// @ts-expect-error: the page's requests are no part of the interface
ninefold.call({});

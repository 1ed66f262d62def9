// How far the player has come in the course.
import type { Technique } from "../core/protocol";
import { stored } from "./stored";

export const EXERCISES_FOR_A_LESSON = 3;

type Counts = Record<string, number>;

const countsIn = (found: unknown): Counts =>
  Object.fromEntries(
    Object.entries({ ...(found as Counts) }).filter(
      ([, count]) => Number.isInteger(count) && count > 0,
    ),
  );

const kept = stored(
  "ninefold.course",
  (fields) => countsIn(fields.solved),
  (solved) => ({ solved }),
);

/** How many exercises of each technique were solved unaided. */
export const solved = kept.current;

export const isLearnt = ({ id }: Technique): boolean =>
  (solved.value[id] ?? 0) >= EXERCISES_FOR_A_LESSON;

export const countSolved = (technique: string): void =>
  kept.update((old) => ({ ...old, [technique]: (old[technique] ?? 0) + 1 }));

/** Takes the higher count of each technique, so that adding the same twice changes nothing. */
export function addProgress(found: unknown): void {
  const isAhead =
    (old: Counts) =>
    ([id, count]: [string, number]) =>
      count > (old[id] ?? 0);
  kept.update((old) => ({
    ...old,
    ...Object.fromEntries(Object.entries(countsIn(found)).filter(isAhead(old))),
  }));
}

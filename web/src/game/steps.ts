// An explanation whose steps carry their labels.
import type { Explanation, Label, Labelled, Marks, Step } from "../core/protocol";
import { candidatesOf, without, type Shape } from "./game";

export type NamedStep = Step & Label;
export type Steps = Omit<Explanation, "steps"> & { steps: NamedStep[] };

export const named = ({ explanation, labels }: Labelled): Steps => ({
  ...explanation,
  steps: explanation.steps.map((step, i) => ({ ...step, name: "", where: "", ...labels[i] })),
});

/** The position before each step of a path that has its clean-ups, and after the last. */
export function positionsAlong(
  shape: Shape,
  start: number[],
  path: Steps,
): { digits: number[]; candidates: Marks }[] {
  let [digits, candidates] = [start, path.position.candidates];
  const all = [{ digits, candidates }];
  for (const step of path.steps) {
    digits = [...digits];
    candidates = [...candidates];
    for (const [cell, value] of candidatesOf(shape, step.place)) digits[cell] = value;
    for (const [cell, value] of candidatesOf(shape, step.eliminate))
      candidates[cell] = without(candidates[cell] ?? [], [value]);
    all.push({ digits, candidates });
  }
  return all;
}

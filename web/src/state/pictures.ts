// The core lays out grids and steps. Each picture is asked for once, when it is first wanted.
import { signal, type Signal } from "@preact/signals";
import { quickCore } from "../core/client";
import type { GridPicture, Request, Step, StepPicture } from "../core/protocol";
import type { Shape } from "../game/game";
import { report } from "./jobs";

function awaited<Value>(promise: Promise<Value>): Signal<Value | undefined> {
  const result = signal<Value>();
  promise.then((value) => (result.value = value), report);
  return result;
}

const grids = new Map<string, Signal<GridPicture | undefined>>();
const steps = new WeakMap<Step, Signal<StepPicture | undefined>>();

const blankOf = ({ box, alphabet, rules, drawings }: Shape): Request<"grid"> => ({
  box,
  alphabet,
  rules,
  drawings,
});

export function gridPicture(shape: Shape): GridPicture | undefined {
  const key = JSON.stringify(blankOf(shape));
  if (!grids.has(key)) grids.set(key, awaited(quickCore.ask("grid", blankOf(shape))));
  return grids.get(key)?.value;
}

/** Fetches the picture ahead of its use, so that the board does not blink. Unsound rules throw. */
export async function loadGridPicture(shape: Shape): Promise<void> {
  const key = JSON.stringify(blankOf(shape));
  if (!grids.has(key)) grids.set(key, signal(await quickCore.ask("grid", blankOf(shape))));
}

export function stepPicture(shape: Shape, step: Step): StepPicture | undefined {
  // A proof can be long, and nothing of it is drawn.
  if (!steps.has(step))
    steps.set(
      step,
      awaited(quickCore.ask("picture", { ...blankOf(shape), step: { ...step, proof: [] } })),
    );
  return steps.get(step)?.value;
}

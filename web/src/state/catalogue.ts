import { signal } from "@preact/signals";
import { quickCore } from "../core/client";
import type { Result, Step } from "../core/protocol";
import { report } from "./jobs";

/** The techniques, from the easiest to the hardest, and the kinds of rule. */
export const catalogue = signal<Result<"catalogue">>({
  techniques: [],
  advanced: [],
  kinds: [],
});

quickCore.ask("catalogue", {}).then((found) => (catalogue.value = found), report);

/** The place of a step's technique in the catalogue; -1 for a clean-up. */
export const rankOf = (step: Step): number =>
  catalogue.value.techniques.findIndex(({ id }) => id === step.technique);

export const isHard = (step: Step): boolean => catalogue.value.advanced.includes(step.technique);

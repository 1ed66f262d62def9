// The setter's tools: one for each kind of rule, as the core describes them for the grid's size.
import { computed, signal } from "@preact/signals";
import { quickCore } from "../core/client";
import type { Rule, Tool } from "../core/protocol";
import { SYMMETRIES } from "../game/placing";
import { report } from "./jobs";
import { game, isStudio, isTyping } from "./session";

const LARGEST_VARIANT = 16;

export const tools = signal<Tool[]>([]);
export const canHaveRules = computed(() => game.value.size <= LARGEST_VARIANT);
/** The name of the symmetry in which rules are drawn, or nothing. */
export const symmetryName = signal("");
export const symmetry = computed(() =>
  isSetting.value ? SYMMETRIES[symmetryName.value] : undefined,
);
/** Whether the studio is open. */
export const isSetting = computed(() => isTyping.value && isStudio.value && canHaveRules.value);

computed(() => game.value.size).subscribe((size) => {
  quickCore.ask("tools", { size }).then((found) => (tools.value = found), report);
});

export function toolOf({ kind }: Rule): Tool {
  const tool = tools.value.find((one) => one.kind === kind);
  if (!tool) throw new Error(`there is no tool for ${kind}`);
  return tool;
}

/** Whether each rule of the kind has something of its own to type. */
export const needsTyping = ({ asks, usual }: Tool): boolean =>
  Object.keys(asks).some((field) => field !== "value" || usual === 0);

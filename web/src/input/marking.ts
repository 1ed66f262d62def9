// Typing in a variant: its cages, its regions, and the rules that need no drawing.
import { batch, computed, signal } from "@preact/signals";
import { quickCore } from "../core/client";
import type { Rule } from "../core/protocol";
import { cellsOf, nameOf, range, toPuzzle, without, type Game } from "../game/game";
import { amend } from "../game/moves";
import { capitalised } from "../game/words";
import { checkPuzzle } from "../state/diagnosis";
import { report } from "../state/jobs";
import { status } from "../state/notices";
import { start } from "../state/opening";
import { arrivals, cursor, game, isTyping, play, selection } from "../state/session";
import { undrawnRules } from "../state/variants";

export const PARTS = ["Clues", "Cages", "Regions"] as const;
export const part = signal<(typeof PARTS)[number]>("Clues");
export const isMarking = computed(() => isTyping.value && part.value !== "Clues");
/** Of the cage that is selected, as far as it has been typed. */
export const total = signal(0);
/** Whether that total is an earlier one, which the next digit replaces. */
let isTotalOld = false;
const LARGEST_TOTAL = 999;

for (const outset of [isTyping, arrivals]) outset.subscribe(() => (part.value = "Clues"));
part.subscribe((chosen) => {
  total.value = 0;
  if (chosen !== "Clues") selection.value = [];
});

let queue = Promise.resolve();

/** Changes wait for one another, and the core reads each first, so that none is unsound. */
function change(rulesOf: (now: Game) => Rule[], ifRefused?: () => void): void {
  const apply = async (): Promise<void> => {
    const now = game.peek();
    const rules = rulesOf(now);
    const [had, has] = [now.rules, rules].map((list) => regionsIn(list).length > 0);
    let { box } = now;
    if (has && !had) box = [1, now.size];
    if (had && !has) box = (await quickCore.ask("blank", { size: now.size })).box;
    await quickCore.ask("facts", { game: toPuzzle({ ...now, rules, box }) });
    if (isTyping.peek()) play(amend(game.peek(), { rules, box }));
  };
  queue = queue.then(apply).catch((error: Error) => {
    ifRefused?.();
    status.value = capitalised(error.message);
  });
}

const regionsIn = (rules: Rule[]): Rule[] => rules.filter(({ kind }) => kind === "jigsaw");
const kindInHand = (): string => (part.peek() === "Cages" ? "killer" : "jigsaw");

const apartFrom = (now: Game, kind: string, cells: number[]): Rule[] =>
  now.rules.filter(
    (rule) => rule.kind !== kind || !cellsOf(now, rule).some((cell) => cells.includes(cell)),
  );

const ruleOn = (now: Game, kind: string, cells: number[], value = 0): Rule => ({
  kind,
  cells: [...cells].sort((a, b) => a - b).map((cell) => nameOf(now, cell)),
  value: value || undefined,
});

function selectWithTotal(cells: number[], value: number): void {
  batch(() => {
    selection.value = cells;
    total.value = value;
  });
  isTotalOld = true;
}

export const clearSelection = (): void => selectWithTotal([], 0);

/** Selects a cell with the whole cage or region that it is in, so that this can be corrected. */
export function selectArea(cell: number): void {
  const now = game.peek();
  const area = now.rules.find(
    (rule) => rule.kind === kindInHand() && cellsOf(now, rule).includes(cell),
  );
  cursor.value = cell;
  if (area) selectWithTotal(cellsOf(now, area), area.value ?? 0);
  else if (isTotalOld) selectWithTotal([cell], 0);
  else selection.value = [cell];
}

/** A total that is too large stays as it was typed, and is refused with its cause. */
export function typeTotal(digit: number): void {
  const longer = (isTotalOld ? 0 : total.peek() * 10) + digit;
  if (part.peek() !== "Cages" || longer > LARGEST_TOTAL) return;
  total.value = longer;
  isTotalOld = false;
}

/** The selection becomes a cage or region, in place of any that it meets. */
export function addArea(): void {
  const [cells, kind, value] = [selection.peek(), kindInHand(), total.peek()];
  if (cells.length === 0 || (kind === "killer" && value === 0)) {
    status.value = cells.length === 0 ? "Select its cells first" : "Type its total first";
    return;
  }
  const withArea = (now: Game): Rule[] => {
    const rules = [...apartFrom(now, kind, cells), ruleOn(now, kind, cells, value)];
    const taken = regionsIn(rules).flatMap((rule) => cellsOf(now, rule));
    const rest = without(range(now.givens.length), taken);
    return rest.length === now.size && kind === "jigsaw"
      ? [...rules, ruleOn(now, kind, rest)]
      : rules;
  };
  clearSelection();
  change(withArea, () => selectWithTotal(cells, value));
}

/** The last digit of a total that is being typed, or else the areas that the selection meets. */
export function eraseArea(): void {
  if (total.peek() > 0 && !isTotalOld) {
    total.value = Math.floor(total.peek() / 10);
    return;
  }
  const [cells, kind] = [selection.peek(), kindInHand()];
  clearSelection();
  change((now) => apartFrom(now, kind, cells));
}

export const setUndrawn = (name: string, on: boolean): void =>
  change(({ rules }) => [
    ...rules.filter(({ kind }) => kind !== name),
    ...((on && undrawnRules(name)) || []),
  ]);

const PART_OF_VARIANT: Record<string, (typeof PARTS)[number]> = {
  killer: "Cages",
  jigsaw: "Regions",
};

export const canBeTypedIn = (variant: string): boolean =>
  variant === "" || undrawnRules(variant) !== undefined || variant in PART_OF_VARIANT;

/** Starts an empty grid with the variant's rules, or with the tool for drawing them in hand. */
export function typeIn(size: number, variant: string): void {
  quickCore.ask("blank", { size }).then((blank) => {
    if (start({ ...blank, rules: undrawnRules(variant) }, { dealt: true, typing: true }))
      part.value = PART_OF_VARIANT[variant] ?? "Clues";
  }, report);
}

export function finishTyping(): void {
  queue = queue.then(checkPuzzle);
}

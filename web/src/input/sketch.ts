// The rule that is being drawn or changed: its tool, its cells, and what was typed for it.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Rule, Tool } from "../core/protocol";
import { symbolOf } from "../game/game";
import { placed, setsOf } from "../game/placing";
import { cellsUnder } from "../game/rulebook";
import { arrivals, cursor, game, isTyping, selection } from "../state/session";
import { toolOf, tools } from "../state/tools";

export const [CLUES, SELECT] = ["Clues", "Select"];
/** One of those two, or the id of a kind of rule. */
export const inHand = signal(CLUES);
export const isMarking = computed(() => isTyping.value && inHand.value !== CLUES);
/** The puzzle's rule that the sketch will replace. */
export const picked = signal<Rule | undefined>(undefined);
export const sketchTool = computed(() =>
  tools.value.find(({ kind }) => kind === (picked.value?.kind ?? inHand.value)),
);
/** For a rule of several sets of cells, those before the selection. */
export const earlierSets = signal<number[][]>([]);

export type Field = keyof Tool["asks"];
export const typed = signal<Partial<Record<Field, string>>>({});
/** The field that the pad and the digit keys write in. */
export const padField = computed(() =>
  (["value", "digits"] as const).find((field) => sketchTool.value?.asks[field]),
);
/** Whether that field is as it was before, so that the next digit replaces it. */
let isUntouched = true;
const LONGEST_VALUE = 4;

export function setField(field: Field, text: string): void {
  typed.value = { ...typed.peek(), [field]: text };
  isUntouched = false;
}

export function typeSymbol(symbol: string): void {
  const field = padField.peek();
  const text = field && `${isUntouched ? "" : (typed.peek()[field] ?? "")}${symbol}`;
  if (text && (field === "digits" || text.length <= LONGEST_VALUE)) setField(field, text);
}

/** Returns whether anything newly typed was there to take back. */
export function untype(): boolean {
  const field = padField.peek();
  const text = field && !isUntouched && typed.peek()[field];
  if (text) setField(field, text.slice(0, -1));
  return Boolean(text);
}

/** Starts a sketch on these cells. What is no clue stays for the next rule, such as a V's 5. */
export function sketchOn(sets: number[][], rule?: Rule): void {
  batch(() => {
    picked.value = rule;
    earlierSets.value = sets.slice(0, -1);
    selection.value = sets.at(-1) ?? [];
    const { value, pattern } = typed.peek();
    const usual = sketchTool.peek()?.usual;
    typed.value = rule ? fieldsOf(rule) : { value: usual ? value || String(usual) : "", pattern };
  });
  isUntouched = true;
}

export const clearSketch = (): void => sketchOn([]);

export function pick(rule: Rule): void {
  const [now, tool] = [game.peek(), toolOf(rule)];
  sketchOn(rule.parts ? [cellsUnder(now, toolOf, rule)] : setsOf(now, tool, rule), rule);
}

export function nextSet(): void {
  if (selection.peek().length === 0) return;
  batch(() => {
    earlierSets.value = [...earlierSets.peek(), selection.peek()];
    selection.value = [];
  });
}

const fieldsOf = ({ value, digits, numbers, pattern }: Rule): typeof typed.value => ({
  value: value === undefined && sketchTool.peek()?.layout === "cage" ? "" : String(value ?? 0),
  digits: digits?.map((digit) => symbolOf(game.peek(), digit)).join(""),
  numbers: numbers?.join(" "),
  pattern,
});

function numbersIn(text: string, label: string): number[] {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const bad = words.find((word) => !/^-?\d{1,6}$/.test(word));
  if (bad) throw new Error(`${label}: "${bad}" is not a whole number`);
  return words.map(Number);
}

function digitsIn(text: string, label: string): number[] {
  const alphabet = game.peek().alphabet.toUpperCase();
  const symbols = [...text.toUpperCase().replace(/[\s,]/g, "")];
  const bad = symbols.find((symbol) => !alphabet.includes(symbol));
  if (bad) throw new Error(`${label}: "${bad}" is not one of this grid's digits`);
  return symbols.map((symbol) => alphabet.indexOf(symbol) + 1);
}

/** The rule without its cells. Throws for a field that cannot be read. */
function typedRule({ kind, asks, layout }: Tool): Rule {
  const { value = "", digits = "", numbers = "", pattern = "" } = typed.peek();
  const rule: Rule = { kind, name: picked.peek()?.name };
  if (asks.value) {
    const [only, ...more] = numbersIn(value, asks.value);
    if (more.length > 0) throw new Error(`${asks.value}: give one number`);
    // Only a cage may go without its clue.
    if (only === undefined && layout !== "cage")
      throw new Error(`type its ${asks.value.toLowerCase()} first`);
    rule.value = only || undefined;
  }
  if (asks.digits) rule.digits = digitsIn(digits, asks.digits);
  if (asks.numbers) rule.numbers = numbersIn(numbers, asks.numbers);
  if (asks.pattern) rule.pattern = pattern.trim();
  return rule;
}

/** The rules that the sketch stands for: several, if it has more cells than one mark takes. */
export function sketchedRules(tool: Tool): Rule[] {
  const [now, rule, cells] = [game.peek(), typedRule(tool), selection.peek()];
  const sets = [...earlierSets.peek(), cells].filter((set) => set.length > 0);
  if (sets.length === 0) throw new Error("select its cells first");
  if (tool.layout === "nest") {
    const parts = picked.peek()?.parts ?? now.rules.filter((one) => liesIn(cells, one));
    if (parts.length === 0) throw new Error("select all the cells of the rules that it joins");
    return [{ kind: tool.kind, parts }];
  }
  let places = [sets];
  if (["cell", "neighbours"].includes(tool.layout)) places = cells.map((cell) => [[cell]]);
  if (tool.layout === "edge" && cells.length > 2)
    places = cells.slice(1).map((_, i) => [cells.slice(i, i + 2)]);
  return places.map((place) => placed(now, tool, rule, place));
}

function liesIn(cells: number[], rule: Rule): boolean {
  const own = toolOf(rule).layout === "region" ? [] : cellsUnder(game.peek(), toolOf, rule);
  return own.length > 0 && own.every((cell) => cells.includes(cell));
}

export function takeInHand(name: string): void {
  batch(() => {
    inHand.value = name;
    typed.value = {};
    sketchOn(name === CLUES && isTyping.peek() ? [[cursor.peek()]] : []);
  });
}

for (const outset of [isTyping, arrivals])
  outset.subscribe(() => inHand.peek() !== CLUES && takeInHand(CLUES));
// Undo may take away the rule that is picked.
effect(() => {
  if (picked.value && !game.value.rules.includes(picked.value)) clearSketch();
});
